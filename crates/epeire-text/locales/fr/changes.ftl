## Comparing crawls

severity-info = information
change-robots-txt = robots.txt modifié
change-misredirected = Anciennes pages redirigées vers le mauvais contenu
change-status = Codes HTTP modifiés
change-redirect = Cibles de redirection modifiées
change-robots = Directives robots modifiées
change-spread-finding = Constats qui touchent davantage de pages
change-description = Descriptions modifiées
change-h1 = Titres h1 modifiés
change-hreflang = hreflang modifiés
change-structured-data = Données structurées modifiées
change-text = Texte principal modifié
change-links = Liens retirés ou ajoutés
change-headings = Intertitres modifiés
change-language = Langues modifiées
change-file = Images et autres fichiers
change-other = Autres modifications de pages
aspect-of-status = Code HTTP
aspect-of-redirect = Redirection
aspect-of-robots = Directives robots
aspect-of-canonical = URL canonique
aspect-of-title = Titre
aspect-of-description = Description
aspect-of-h1 = h1
aspect-of-hreflang = hreflang
aspect-of-structured-data = Données structurées
aspect-of-text = Texte
aspect-of-links = Liens
aspect-of-headings = Intertitres
aspect-of-language = Langue
aspect-of-file = Fichier
aspect-of-other = Autre
story-changed = { "  " }{ $kind } : { $what }
diff-items = retirés : { $removed } ; ajoutés : { $added }
diff-words = mots retirés : { $removed } ; ajoutés : { $added }
diff-other = les menus, le pied de page, les fichiers chargés par la page ou l’ordre de ses liens
diff-file-changed = son contenu diffère
diff-file-lost = plus aucune page ne le charge
diff-file-gained = nouveau
diff-spread = de { $before } à { $after } pages
diff-same = Même changement sur { $count ->
    [one] 1 autre URL
   *[other] { $count } autres URL
    }
diff-suggestion = son contenu se trouve maintenant sur { $target }
diff-robots-unreachable = robots.txt ne peut plus être lu : { $failure }
diff-robots-rule = { $example } est désormais { $opens ->
    [true] autorisé
   *[other] bloqué
    } pour { $count ->
    [0] les robots que le fichier ne nomme pas
   *[other] { $bots }{ $has_others ->
    [true] { " " }et d’autres robots
   *[other] { "" }
    }
    }{ $pages ->
    [0] { "" }
    [one] , avec 1 page qui était indexable
   *[other] , avec { $pages } pages qui étaient indexables
    }
move-misredirected = redirige vers { $target }, { $better ->
    [null] une page d’accueil, ce que Google traite comme une soft 404
   *[other] alors que son contenu se trouve sur { $better }
    }
diff-other-settings = Les deux explorations ont des réglages différents : { $settings }. Certaines différences peuvent venir de là, et non du site.
diff-setting-start = URL de départ
diff-setting-scope = périmètre
diff-setting-limits = limites
diff-setting-bot = robot ou User-Agent
diff-setting-robots = robots.txt appliqué
diff-setting-rendering = rendu
diff-setting-outbound = contrôle des liens externes
diff-setting-secrets = mot de passe ou cookie
ui-project-choice = Projet { $name }
ui-migration-help = Pour une migration, explorez l’ancien site et le nouveau, puis ouvrez le projet du nouveau.
ui-of-another-crawl = L’exploration affichée ne contient pas cette URL. La voici telle que l’exploration { $number } l’a trouvée, le { $time }.

## The redirect map

redirects-totals = { $count ->
    [0] Aucune ancienne URL n’a besoin d’une redirection.
   *[other] Anciennes URL à rediriger : { $count }. Confiance élevée : { $high }. Moyenne : { $medium }. Faible : { $low }. Sans cible : { $none }.
    }
redirects-level = { $level ->
    [high] Confiance élevée
    [medium] Confiance moyenne
    [low] Confiance faible
   *[other] Sans cible
    }
ground-identifier = même identifiant de produit ou même fichier
ground-text = { $percent } % de texte en commun
ground-name = { $percent } % du titre et du h1
ground-slug = { $percent } % du slug
ground-ambiguous = une autre nouvelle page est presque aussi proche
ground-taken = la cible ressemble davantage à une autre ancienne page
ground-category = aucune page ne correspond : c’est la catégorie la plus proche
ground-in-place = le nouveau site y redirige déjà
ground-no-match = aucune nouvelle page ne correspond
ground-chosen = votre choix
ground-shortened = ramenée au bout d’une chaîne de redirections
map-problem-loop = les redirections forment une boucle
map-problem-shadows-page = l’ancienne URL est une page en ligne du nouveau site
map-problem-broken-target = la cible est une page en erreur
map-problem-conflict = l’ancienne URL a deux cibles différentes
map-doubt-home-page = la cible est une page d’accueil, ce que Google traite comme une soft 404
map-doubt-unknown-target = l’exploration du nouveau site n’a pas lu la cible
map-doubt-not-indexable = la cible n’est pas indexable
redirects-faulty = Redirections exclues des règles : { $count }. La première est { $url } : { $problem }.
redirects-left-out = Anciennes URL que ce serveur ne peut pas distinguer d’autres URL, et qui n’ont pas de règle : { $count }, dont { $url }. Redirigez-les dans le CMS, ou écrivez vous-même la règle.
redirects-other-host = { $is_absolute ->
    [true] Les règles mènent à { $origin }. Si c’est une préproduction, donnez le site public avec --target-origin.
   *[other] Les règles restent sur l’hôte demandé. Si le domaine change aussi, ajoutez --target-origin { $origin }.
    }
    .ui = { $is_absolute ->
        [true] Les règles mènent à { $origin }. Si c’est une préproduction, revenez en arrière et saisissez l’adresse publique.
       *[other] Les règles restent sur l’hôte demandé, ce qui convient à une préproduction. Si le domaine change aussi, revenez en arrière et saisissez { $origin } comme nouvelle adresse.
        }
redirects-incomplete = L’exploration du nouveau site est incomplète. Une page non explorée risque d’être redirigée à tort, et ne peut pas servir de cible.
redirects-patterns = Une règle peut en remplacer beaucoup, sans masquer aucune page en ligne. Ajoutez --patterns pour les utiliser avec nginx ou Apache :
    .ui = Remplacer de nombreuses règles par une seule, quand elle ne masque aucune page en ligne (nginx et Apache)
redirects-pattern = { $from } → { $to } ({ $count } URL)
redirects-next = Ajoutez -o plan.csv pour modifier le plan, ou --server nginx, apache, netlify ou cloudflare pour obtenir les règles.
redirects-bad-url = { $path }{ $line ->
    [null] { "" }
   *[other] , ligne { $line }
    } : « { $address } » n’est pas une URL. Écrivez-la en entier, ou comme un chemin qui commence par /.
redirects-list-name = anciennes URL
ui-redirects = Plan de redirections
ui-review-redirects = Vérifier les propositions
ui-redirect-columns = Ancienne URL | Cible | Justification
ui-no-redirect = Pas de redirection
ui-target-of = Cible de { $url }
ui-reset-redirect = Revenir à la proposition
ui-save-redirects = Enregistrer les modifications
ui-download-rules = Télécharger les règles
ui-server = Serveur
ui-least-confidence = Confiance minimale
ui-target-origin = Nouvelle adresse du site, si son domaine change
ui-check-redirects = Vérifier sur le site en ligne
ui-check-redirects-help = Une fois les règles en place, Epeire demande chaque ancienne URL au nouveau site, et la comparaison montre où elle mène.
ui-check-password = Utilisateur et mot de passe du site, sous la forme utilisateur:motdepasse

## Alerts

regression-unreachable = Le site n’a pas pu être exploré. { $cause }
regression-blocked = robots.txt bloque désormais { $count ->
    [one] 1 page importante :
   *[other] { $count } pages importantes, dont
    } { $url } ({ $reason }).
regression-not-indexable = { $count ->
    [one] 1 page importante n’est plus indexable :
   *[other] { $count } pages importantes ne sont plus indexables, dont
    } { $url } ({ $reason }).
regression-unlinked = Plus aucun lien ni sitemap ne mène à { $count ->
    [one] 1 page importante :
   *[other] { $count } pages importantes, dont
    } { $url }
regression-drop = Les pages indexables sont passées de { $before } à { $after }.
regression-new-errors = { $name } : { $count ->
    [one] 1 nouvelle erreur, sur
   *[other] { $count } nouvelles erreurs, dont
    } { $url }
regression-certificate = Le certificat de { $url } expire le { $date }.
alert-subject = Epeire : { $site } { $is_cleared ->
    [true] est revenu à la normale
   *[other] présente { $count ->
    [one] une régression
   *[other] { $count } régressions
    }
    }
alert-ending = Exploration de { $site }, { $time } UTC.{ $is_cleared ->
    [true] { "" }
   *[other] { " " }`epeire diff` liste ce qui a changé.
    }
alert-sent = Envoyé à { $host } : { $subject }
alert-not-sent = L’alerte n’a pas pu être envoyée à { $host }, en trois essais : { $cause }. Vérifiez l’adresse. Alertes en attente de la prochaine exécution : { $count }.
error-notify = --notify attend l’URL https:// d’un webhook, ou smtp://UTILISATEUR:MOTDEPASSE@HOTE:587?to=ADRESSE, ou la même adresse en smtps://. Dans un nom d’utilisateur, écrivez %40 pour @.

## Trends

report-trends = Évolution
trend-indexable = Pages indexables, à chaque exploration
trend-errors = Erreurs, à chaque exploration
trend-hits = Visites de Googlebot, jour par jour
trend-partial = Une colonne grise signale une exploration incomplète, ou faite avec d’autres réglages.
trend-since-title = Depuis le dernier rapport
trend-since = Depuis le rapport du { $date }, constats corrigés ou acceptés : { $fewer }. Nouveaux constats : { $more }.
trend-fewer = Corrigés
trend-more = Nouveaux
trend-unchecked = En baisse, mais pas tous revérifiés
trend-columns = Contrôle | #Avant | #Maintenant
regression-nothing-indexable = Aucune page du site n’est indexable.
