## The frame

ui-months = janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.
ui-percent = { $percent } %
ui-skip = Aller au contenu
ui-views = Vues
ui-overview = Vue d’ensemble
ui-pages = Pages
ui-structure = Arborescence
ui-search = Recherche
ui-logs = Logs du serveur
ui-robots = robots.txt
ui-compare = Comparaison
ui-crawl = Explorer un site
ui-import = Importer des logs
ui-report = Rapport client
ui-language = Langue
ui-theme = Thème
ui-theme-auto = Auto
ui-theme-light = Clair
ui-theme-dark = Sombre
ui-crawled-as = exploré en tant que { $bot } le { $time }
ui-demo = Démo : site, logs et trafic fictifs
ui-in-progress = Une exploration ou un import est en cours sur ce projet. Les résultats affichés sont antérieurs.
ui-watch = Voir la progression
ui-yes = Oui
ui-no = Non
ui-unknown = Inconnu
ui-more = … et { $n } { $count ->
    [one] autre
   *[other] autres
    }
ui-paging = Pagination
ui-first = Première
ui-previous = Précédente
ui-next = Suivante
ui-last = Dernière
ui-page-of = Page { $page } sur { $last }
ui-page-count = { $n } { $count ->
    [one] page
   *[other] pages
    }
ui-resource-count = { $n } { $count ->
    [one] ressource
   *[other] ressources
    }
ui-as-table = Voir en tableau
ui-day = Jour
ui-day-unit = j
ui-days-a-column = { $count } jours par colonne
ui-offline = Epeire ne répond plus. Relancez `epeire serve`, puis rechargez cette page.

## Refusals

ui-not-found = Page introuvable
ui-refused = La demande a échoué
ui-back-home = Retour à la vue d’ensemble
ui-no-such-page = Epeire n’a pas cette vue. Choisissez-en une dans le menu.
ui-too-long = Cette URL dépasse 30 000 caractères. Raccourcissez la requête ou les filtres.
ui-foreign-host = Epeire ne répond qu’à 127.0.0.1 ou localhost. Ouvrez l’URL affichée par `epeire serve`.
ui-foreign-request = La demande vient de la page d’un autre site : rien n’a été fait.
ui-stale-form = Ce formulaire a expiré : rien n’a été fait. Revenez en arrière, rechargez la page et réessayez.
ui-bad-value = « { $value } » n’est pas une valeur possible pour { $name }.
ui-bad-filter = « { $value } » ne peut pas filtrer la colonne { $name }. Pour un nombre, écrivez 3, >3, 2..5 ou 4xx ; sinon, choisissez dans la liste.
ui-too-many-filters = Une liste accepte { $limit } filtres au plus. `epeire sql` n’a pas cette limite.
ui-query-too-long = Une requête compte { $limit } caractères au plus. Raccourcissez-la.
ui-upload-broken = Le formulaire n’est pas arrivé en entier : rien n’a été fait. Renvoyez-le.
ui-upload-too-large = Ce formulaire accepte { $megabytes } Mo au plus. Envoyez un fichier plus léger, ou passez par la ligne de commande.
ui-upload-too-many = Ce formulaire accepte moins de { $limit } fichiers. Envoyez-les dans un seul zip.
ui-busy = Une exploration ou un import est en cours dans { $name }. Attendez sa fin, ou arrêtez-le.
ui-nothing-yet = Rien à afficher pour l’instant
ui-no-crawl = Cette vue demande une exploration, et il n’y en a pas encore.
ui-wait-for-crawl = Cette vue s’affichera à la fin de la tâche ci-dessous.

## Overview

ui-incomplete = L’exploration est incomplète : des pages peuvent manquer.
ui-see-why = Voir pourquoi
ui-complete = L’exploration est complète : toutes les URL accessibles au robot ont été explorées.
ui-known = Pages connues
ui-known-share = { $is_a_list ->
    [true] d’après la liste
   *[other] par les liens et les sitemaps
    }
ui-crawled = Explorées
ui-crawled-share = { $share } des pages connues
ui-indexable = Indexables
ui-indexable-share = { $share } des pages connues
ui-visited = Explorées par Googlebot
ui-visited-share = parmi les pages indexables
ui-visits-unknown = { $has_logs ->
    [true] Aucune visite vérifiée dans les logs
   *[other] Importez des logs pour le savoir
    }
ui-no-finding = Les contrôles n’ont rien trouvé à corriger.
ui-by-verdict = Pages par verdict
ui-by-status = Pages par code HTTP
ui-by-depth = Pages par profondeur
ui-by-segment = Segments du site
ui-resources = Hors pages : { $n } { $count ->
    [one] image, script ou feuille de style
   *[other] images, scripts et feuilles de style
    }
ui-segment-columns = Segment | #Pages | #Indexables | #Erreurs | #Avertissements | #Remarques
ui-remarks = À propos de cette exploration
ui-status = { $status } · { $class ->
    [2] succès
    [3] redirection
    [4] erreur client
    [5] erreur serveur
   *[other] inhabituel
    }
ui-no-status = Non explorées ou sans réponse
ui-depth = { $depth ->
    [0] Page de départ
    [one] 1 clic
   *[other] { $depth } clics
    }
ui-deepest = { $depth } clics ou plus
ui-no-depth = Aucun chemin de liens

## Pages

ui-urls = { $n } { $count ->
    [one] URL
   *[other] URL
    }
ui-export = Exporter
ui-no-match = Aucune URL ne correspond.
ui-url-or-title = L’URL ou le titre contient
ui-filter = Filtrer
ui-any = Tous
ui-empty = vide
ui-more-filters = Autres filtres
ui-filter-help = Texte : quelques mots, =texte entier ou ^début. Nombres : 3, >3, 2..5, >2 <5 ou 4xx,5xx. Un - seul trouve les cellules vides, et un ! en tête inverse le filtre.
ui-columns = Colonnes
ui-show-columns = Afficher ces colonnes
ui-lift-filter = Retirer ce filtre
ui-role-page = Page
ui-role-resource = Ressource
column-url = URL
column-role = Rôle
column-status = Code
column-verdict = Verdict
column-reason = Raison
column-depth = Profondeur
column-title = Titre
column-canonical = Canonique
column-redirect_to = Redirige vers
column-content_type = Type de contenu
column-in_sitemap = Dans un sitemap
column-inlinks = Liens entrants
column-reason_code = Code de la raison
column-found_on = Trouvée sur
column-description = Description
column-h1 = h1
column-language = Langue
column-words = Mots
column-bytes = Octets
column-final_url = URL finale
column-final_status = Code final
column-hops = Redirections
column-rendered = Rendue
column-main_words = Mots du contenu principal
column-pagerank = PageRank
column-likely_canonical = Canonique probable
column-segment = Segment
column-bot_hits = Visites de robots
column-googlebot_hits = Visites de Googlebot
column-last_googlebot_visit = Dernière visite de Googlebot
column-last_verified_visit = Dernière visite d’un robot
column-title_length = Longueur du titre
column-description_length = Longueur de la description
column-h1_count = Nombre de h1
column-meta_robots = Meta robots
column-x_robots_tag = X-Robots-Tag
column-og_title = Titre Open Graph
column-og_description = Description Open Graph
column-og_image = Image Open Graph
column-response_ms = Temps de réponse (ms)
column-page_weight = Poids de la page (octets)
column-q = Contient
column-in = Directement dans
column-check = Constat
column-severity = Gravité
column-directives = Directives robots
column-structured = Données structurées
column-links = Liens

## One URL

ui-one-url = Inspection d’URL
ui-url-or-path = URL ou chemin
ui-inspect = Inspecter
ui-nearest = URL la plus proche dans cette exploration :
ui-open-page = Ouvrir la page
ui-test-robots = Tester dans robots.txt
ui-try-search = Tester dans la recherche
ui-may-crawl = Exploration autorisée ?
ui-would-index = Indexable ?
ui-in-sitemap = Dans un sitemap ?
ui-did-come = Explorée par Googlebot ?
ui-headers = En-têtes HTTP
ui-outlinks = Tous les liens sortants
ui-versions = HTML brut et HTML rendu
ui-aspect = Élément
ui-raw = HTML brut
ui-rendered = HTML rendu
ui-differs = diffère
ui-not-rendered = { $has_scripts ->
    [true] Cette page a des scripts et n’a pas été rendue. Pour voir leur effet, relancez l’exploration avec le rendu de toutes les pages.
   *[other] Cette page n’a aucun script : le rendu n’y changerait rien.
    }
ui-text = Texte visible
ui-source = Source HTML

## Findings

ui-count-error = { $n } { $count ->
    [one] erreur
   *[other] erreurs
    }
ui-count-warning = { $n } { $count ->
    [one] avertissement
   *[other] avertissements
    }
ui-count-notice = { $n } { $count ->
    [one] remarque
   *[other] remarques
    }
ui-finding-count = { $n } { $count ->
    [one] constat
   *[other] constats
    }
ui-other-checks = Autres contrôles
ui-passed = { $n } { $count ->
    [one] contrôle n’a rien trouvé
   *[other] contrôles n’ont rien trouvé
    }
ui-unevaluated = { $n } { $count ->
    [one] contrôle non effectué
   *[other] contrôles non effectués
    }, en tout ou en partie
ui-sources = Pages sources
ui-why = Pourquoi c’est important
ui-how = Comment corriger
ui-read-google = Lire la documentation de Google
ui-same-cause = et { $n } { $count ->
    [one] autre
   *[other] autres
    } pour la même cause
ui-not-evaluated = Ce contrôle n’a pas pu être effectué.
ui-check-passed = Ce contrôle n’a rien trouvé.
ui-as-pages = Filtrer et exporter ces URL

## Structure

ui-folder = Dossier
ui-all-hosts = Tous les hôtes
ui-own-pages = Pages de ce dossier
ui-colour = Couleur
ui-colour-verdict = Par verdict
ui-colour-hits = Par visites de robots
ui-hits-a-page = Visites vérifiées par page :
ui-family-good = Indexable
ui-family-aside = Redirection, doublon ou noindex
ui-family-blocked = Bloquée par robots.txt
ui-family-bad = En erreur
ui-family-unknown = Non explorée
ui-structure-columns = Dossier ou page | Verdicts | #Pages | #Indexables | #En erreur{ $has_hits ->
    [true] { " " }| #Visites de robots
   *[other] { "" }
    }

## Search

ui-query = Chercher dans les pages indexables du site
ui-do-search = Chercher
ui-search-help = Les guillemets, -mot et site:/dossier/ sont pris en charge.
ui-why-not-here = Pourquoi cette page n’est-elle pas dans les résultats ?
ui-explain = Expliquer
ui-score = Rang { $rank } : score { $score }, PageRank { $pagerank }. Mots trouvés dans : { $parts }.

## Budget and logs

ui-does-it-matter = Le budget d’exploration est-il un enjeu ici ?
ui-where-it-goes = { $has_logs ->
    [true] Répartition des visites de Googlebot
   *[other] Répartition des requêtes de l’exploration
    }
ui-waste-by-pattern = Gaspillage, par motif d’URL
ui-waste-by-segment = Gaspillage, par segment
ui-waste-columns = Segment | Part gaspillée | #Gaspillées | #Requêtes
ui-example = Exemple :
ui-budget-needs-logs = Les logs du serveur montreraient à quelles URL Googlebot consacre réellement ses requêtes.
ui-no-logs = Les logs d’accès du serveur montrent quels robots sont réellement venus, quand, et quel code ils ont reçu. Ce projet n’a pas encore de logs.
ui-logs-need-crawl = Avec une exploration en plus, Epeire peut dire quelles pages les robots n’explorent jamais.
ui-bot = Robot
ui-all-bots = Tous les robots
ui-other-bots = Autres
ui-since = Du
ui-until = Au
ui-no-hit = Les logs ne contiennent aucune visite d’un robot connu pour ces filtres.
ui-hits-by-bot = Visites par jour et par robot (hors faux robots)
ui-hits-by-status = Visites par jour et par code HTTP
ui-who-came = Robots présents dans les logs
ui-claim-columns = Robot | #Vérifiées | #Invérifiables | #Fausses
ui-neglected = Segments les moins explorés
ui-none-neglected = { $bot } a exploré toutes les pages indexables.
ui-neglected-columns = Segment | Part visitée | #Pages indexables | #Jamais visitées
ui-kind-page = Pages
ui-kind-document = Documents
ui-kind-image = Images
ui-kind-script = Scripts
ui-kind-stylesheet = Feuilles de style
ui-kind-robots = robots.txt
ui-kind-xml = Sitemaps et flux
ui-kind-other = Autres fichiers
ui-kind-no-url = Sans URL
ui-kind-smartphone = Smartphone
ui-kind-desktop = Ordinateur

## The robots.txt editor

ui-draft = Votre brouillon
ui-draft-help = Rien ici ne modifie le site. Téléchargez le brouillon, puis déposez-le sur le serveur.
ui-test-urls = URL ou chemins à tester, un par ligne
ui-try-draft = Tester le brouillon
ui-download-draft = Télécharger robots.txt
ui-tests = Résultats pour { $bot }
ui-no-test = Saisissez une URL à tester.
ui-too-many-tests = Seules les { $limit } premières sont testées. `epeire robots test` n’a pas de limite.
ui-allowed = Autorisée
ui-blocked = Bloquée
ui-other-origin = (autre hôte ou protocole, qui a son propre robots.txt)
ui-line = ligne { $line }
ui-lint = Problèmes du fichier
ui-would-change = Ce que le brouillon changerait
ui-would-close = Le brouillon bloquerait { $what } pour { $bot }.
ui-would-open = Le brouillon autoriserait { $what } pour { $bot }.
ui-of-them-indexable = { $n } { $count ->
    [one] page est indexable
   *[other] pages sont indexables
    } aujourd’hui.
ui-no-page-changes = L’accès de { $bot } ne change sur aucune URL explorée.
ui-no-hit-changes = { $has_logs ->
    [true] Aucune visite des logs ne serait concernée.
   *[other] Avec des logs, les visites réelles concernées par le brouillon s’afficheraient ici.
    }
ui-real-hits = Visites réelles dans les logs
ui-replay-columns = Robot | #Visites | #Désormais bloquées | #Désormais autorisées
ui-disobeys = (ignore robots.txt)
ui-may-disobey = (peut ignorer robots.txt)
ui-ai-bots = Accès des robots d’IA
ui-purpose-ai-training = Entraînement de modèles d’IA
ui-purpose-ai-search = Recherche par IA
ui-purpose-user-triggered = Requêtes déclenchées par un utilisateur
ui-access-all = Tout le site
ui-access-some = En partie
ui-access-none = Aucun

## Two crawls

ui-one-crawl = Une comparaison demande deux explorations terminées. Explorez de nouveau après un changement pour voir son effet.
ui-crawl-choice = Nº { $number } · { $time }
ui-before = Avant
ui-after = Après
ui-do-compare = Comparer
ui-diff-incomplete = L’une de ces explorations est incomplète : des pages peuvent sembler à tort perdues ou gagnées.
ui-change-columns = URL | Avant | Après

## Crawls and imports

ui-welcome = Epeire explore un site comme le ferait Googlebot, puis indique quelles pages sont indexables, et pourquoi les autres ne le sont pas.
ui-setting-start = URL du site
ui-setting-max-pages = Nombre maximal de pages
ui-setting-max-depth = Profondeur maximale
ui-setting-pace = Vitesse d’exploration
ui-setting-rate = Maximum de requêtes par seconde
ui-setting-render = Rendu JavaScript
ui-setting-as = Suivre les règles de
ui-setting-include = Inclure les URL (regex)
ui-setting-exclude = Exclure les URL (regex)
ui-setting-sitemap = Sitemap supplémentaire
ui-setting-subdomains = Explorer aussi les sous-domaines
ui-setting-check-external = Vérifier les liens vers d’autres sites
ui-setting-compare-desktop = Comparer chaque page à sa version pour ordinateur
ui-setting-follow-nofollow = Suivre les liens nofollow
ui-setting-ignore-robots = Explorer les URL bloquées par le robots.txt (sur votre propre site)
ui-setting-insecure = Accepter un certificat TLS non valide
ui-setting-timezone = Fuseau horaire, si le log n’en a pas
ui-setting-trusted-proxy = Proxys de confiance
ui-setting-log-format = Format de log du serveur
ui-no-limit = Sans limite
ui-pace-auto = Modérée
ui-pace-googlebot = Comme Googlebot
ui-pace-max = Maximale
ui-render-auto = Si nécessaire
ui-render-off = Jamais
ui-render-always = Sur toutes les pages
ui-more-settings = Autres réglages
ui-setting-basic-auth = Mot de passe du site
ui-user = Identifiant
ui-password = Mot de passe
ui-password-help = Le mot de passe n’est jamais enregistré : saisissez-le de nouveau pour reprendre.
ui-only-yours = N’explorez que les sites que vous avez le droit d’explorer.
ui-start = Lancer une exploration
ui-crawl-again = Explorer de nouveau
ui-resume = Reprendre l’exploration
ui-restart = Abandonner l’exploration et recommencer
ui-extend = Étendre la dernière exploration à ces limites
ui-stop = Arrêter
ui-refresh = Actualiser
ui-stage-running = { $task ->
    [recheck] Revérification
    [list] Contrôle de la liste
    [redirects] Vérification des anciennes URL
    [crawl] Exploration
    [sync] Synchronisation
   *[other] Import
    } en cours…
ui-stage-stopping = Arrêt en cours…
ui-stage-preparing = Préparation des vues…
ui-stage-done = { $task ->
    [recheck] La revérification est terminée
    [list] La liste est contrôlée
    [redirects] Les anciennes URL sont vérifiées
    [crawl] L’exploration est terminée
    [traffic] Les données de trafic sont importées
    [sync] La synchronisation est terminée
   *[other] Les logs sont importés
    }
ui-stage-stopped = { $task ->
    [recheck] La revérification est arrêtée, et l’audit est inchangé
    [list] Le contrôle est arrêté. Renvoyez la même liste pour le reprendre
    [crawl] L’exploration est arrêtée, et sa progression est enregistrée
    [sync] La synchronisation est arrêtée. Relancez-la pour la reprendre
    [redirects] La vérification des anciennes URL est arrêtée
   *[other] L’import est arrêté. Renvoyez les mêmes fichiers pour le terminer
    }
ui-stage-failed = { $task ->
    [recheck] La revérification n’a pas pu aller au bout
    [list] La liste n’a pas pu être contrôlée
    [redirects] Les anciennes URL n’ont pas toutes pu être vérifiées
    [crawl] L’exploration n’a pas pu aller au bout
    [sync] La synchronisation n’a pas pu aller au bout
   *[other] Tout n’a pas pu être importé
    }
ui-elsewhere = Un autre processus Epeire explore ce projet
ui-progress = URL explorées : { $fetched }. En attente : { $queued }.
ui-rate = { $rate } par seconde.
ui-time-left = Encore au moins { $time }.
ui-braking = Le serveur est surchargé : Epeire a ralenti.
ui-see-results = Voir les résultats
ui-see-so-far = Voir les résultats partiels
ui-import-help = Envoyez les logs d’accès du serveur web tels quels : Apache, nginx, IIS ou ceux d’un CDN, compressés ou non. Seules les requêtes des robots sont gardées, et aucune ligne ne compte deux fois.
ui-log-site = URL du site{ $is_optional ->
    [true] { " " }(si ce n’est pas celle de l’exploration)
   *[other] { "" }
    }
ui-log-files = Fichiers de logs, 4 Go au plus en tout
ui-use-dns = Vérifier les robots par DNS
ui-update-lists = Télécharger d’abord les plages d’adresses IP publiées par les opérateurs des robots
ui-do-import = Importer
ui-sending = Envoi en cours…
ui-no-file = Aucun fichier n’a été envoyé. Choisissez-en un.
ui-log-needs-site = Il n’y a pas encore de projet. Saisissez l’URL du site.
ui-report-help = Le rapport est dans la langue de cette page. Le fichier Word est modifiable, et le fichier Excel contient toutes les URL à corriger. Ce que vous saisissez ici est conservé pour les prochaines explorations.
ui-report-title = Titre
ui-report-author = Auteur
ui-report-logo = Logo, 2 Mo au plus

## In the terminal

serve-ready = Epeire est disponible sur { $url } (Ctrl-C l’arrête)
serve-no-browser = Aucun navigateur n’a pu être ouvert. Ouvrez cette URL dans le vôtre.
serve-ended = L’interface web est fermée.
error-port-busy = Le port { $port } est déjà utilisé, peut-être par un autre Epeire. Choisissez-en un autre avec --port, ou omettez --port pour en obtenir un libre.
error-listen = Epeire ne peut pas écouter sur 127.0.0.1 ({ $detail }). Essayez un autre --port, au-dessus de 1023.
demo-begins = Exploration d’une boutique fictive sur { $url }, avant et après sa refonte, puis import d’un mois de logs et de trafic fictifs…
note-demo = Ceci est la démo d’Epeire : la boutique, ses problèmes SEO, ses logs et son trafic sont fictifs.
next-serve = Consulter les résultats dans l’interface web
next-report = Un rapport pour un client
ui-preparing = Sur un grand site, cette vue prend du temps la première fois. Elle sera rapide ensuite.
ui-and = et
ui-list = La liste { $name }
ui-segments-help = Erreurs, avertissements et remarques sont des constats : une URL peut en avoir plusieurs.
ui-bad-settings = Les réglages du projet sont illisibles. Corrigez cette ligne dans un éditeur de texte, ou supprimez le fichier, puis rechargez cette page. { $fault }
ui-verify-again = Télécharger les plages d’adresses IP des robots et vérifier de nouveau
ui-not-pages = Ressources, et URL absentes de l’exploration
ui-hits-by-depth = Pages indexables, par profondeur
ui-no-request = Aucune page n’a été explorée : il n’y a pas de budget d’exploration à analyser. La vue d’ensemble en donne la raison.

## Projects and login

ui-projects = Projets
ui-project-columns = Projet | Dernière modification
ui-new-project = Explorer un autre site
ui-one-project = Epeire a été lancé pour ce seul projet.
ui-no-such-project = Il n’y a pas de projet « { $name } » dans le dossier où Epeire a été lancé. Choisissez-en un dans la liste des projets.
ui-back-to-site = Revenir à la dernière exploration du site
ui-login = Se connecter
ui-token = Jeton
ui-login-help = Ouvrez l’adresse affichée par Epeire à son lancement, ou collez le jeton qui la termine. Ce navigateur s’en souviendra ensuite.

## Forms

ui-required = Remplissez ce champ.
ui-save = Enregistrer
ui-saved = Enregistré.
ui-refetch = Retélécharger toutes les pages, même inchangées
ui-cookie = Ou un cookie, sous la forme nom=valeur
ui-resume-needs-password = Cette exploration a commencé avec un mot de passe ou un cookie, qui n’est jamais enregistré. Saisissez-le à nouveau pour la reprendre.
ui-all-findings = Liste de tous les constats

## A search result’s preview

ui-preview = Aperçu du résultat de recherche
ui-preview-no-title = (Pas de titre)
ui-preview-no-description = Sans description, Google reprend un passage de la page.
ui-preview-no-snippet = Les directives robots de la page interdisent tout extrait.
ui-preview-help = Comme sur un écran d’ordinateur. Google peut réécrire le titre et l’extrait.

## Presets and switches of robots.txt

ui-preset = Modèle
ui-preset-name = { $id ->
    [allow-all] Tout autoriser
    [block-all] Tout bloquer
    [wordpress] WordPress
    [prestashop] PrestaShop
    [drupal] Drupal
   *[joomla] Joomla
    }
ui-use-preset = Remplacer le brouillon
ui-reset-draft = Revenir au fichier du site
ui-block = Bloquer
ui-block-purpose = Bloquer : { $purpose }
robots-cannot-allow = Ces robots sont bloqués par des règles communes à d’autres robots : le brouillon n’a pas été modifié. Modifiez ces règles à la main.

## A list of URLs

ui-check-list = Contrôler une liste
ui-list-help = Epeire demande chaque URL et suit ses redirections, mais aucun lien. L’exploration du site reste telle quelle.
ui-list-urls = URL ou chemins, un par ligne
ui-list-file = Ou un fichier : texte, CSV, Excel ou sitemap
ui-list-name = URL
ui-list-empty = Saisissez des URL, ou choisissez un fichier.
ui-do-check-list = Contrôler ces URL
ui-earlier-lists = Listes déjà contrôlées

## Extraction

ui-extract = Extraction
ui-extract-help = Relevez des valeurs dans les pages enregistrées, comme un prix ou un code de suivi. Aucune requête n’est envoyée.
ui-extract-css = Sélecteur CSS
ui-extract-attr = Attribut, à la place du texte
ui-extract-regex = Ou une expression régulière
ui-extract-include = Seulement les URL qui correspondent à
ui-extract-raw = Dans le HTML brut, même pour les pages rendues
ui-do-extract = Extraire
ui-extract-partial = Ce ne sont que les premières pages. Un export les lit toutes.
ui-extract-columns = URL | Valeur

## Settings

ui-settings = Réglages
ui-segments = Segments
ui-segments-intro = Un segment est une rubrique du site, avec ses propres chiffres. Une URL appartient au premier segment qui lui correspond.
ui-mutes = Contrôles désactivés
ui-mutes-intro = Un contrôle désactivé ne signale rien sur ces URL. Le rapport cite les contrôles désactivés.
ui-rule-name = { $table ->
    [mutes] Contrôle
   *[other] Nom
    }
ui-rule-columns = { ui-rule-name } | URL | Action
ui-which-urls = Quelles URL
ui-choice = { $id ->
    [folder] Dans ce dossier
    [example] Comme cet exemple
    [page] Cette page seule
    [contains] Contenant ce texte
    [regex] Expression régulière
   *[everywhere] Tout le site
    }
ui-rule-urls = Dossier, URL ou texte
ui-add-rule = Ajouter
ui-remove-rule = Retirer
ui-thresholds = Seuils
ui-thresholds-intro = Ils sont propres à Epeire, et non à Google. Videz un champ pour revenir à sa valeur par défaut.
ui-is-staging = C’est un site de préproduction, fermé aux robots volontairement
ui-threshold-max-depth = Profondeur au-delà de laquelle une page est profonde
ui-threshold-title-min = Longueur minimale du titre (caractères)
ui-threshold-title-max = Longueur maximale du titre (caractères)
ui-threshold-slow-ms = Réponse lente (ms)
ui-threshold-image-kb = Image lourde (ko)
ui-threshold-chain-hops = Nombre de redirections qui forment une chaîne
ui-threshold-redirects-to-home = Redirections vers l’accueil
ui-threshold-sitemap-pages = Nombre de pages à partir duquel il faut un sitemap
ui-threshold-waste-percent = Gaspillage d’exploration (%)
ui-threshold-waste-urls = Nombre d’URL à partir duquel le gaspillage compte
ui-threshold-gap-words = Mots manquants, sans scripts ou sur mobile
ui-threshold-js-percent = Texte qui dépend de JavaScript (%)
ui-threshold-mobile-percent = Texte absent sur mobile (%)
ui-threshold-near-percent = Similarité des quasi-doublons (%)
ui-threshold-canonical-percent = Similarité minimale avec la canonique (%)
ui-threshold-min-clicks = Nombre de clics à partir duquel une page compte
ui-threshold-drop-percent = Baisse de clics (%)
settings-rule-conflict = Un contrôle est désactivé soit sur tout le site, soit sur certaines URL. Retirez d’abord ses autres lignes.
