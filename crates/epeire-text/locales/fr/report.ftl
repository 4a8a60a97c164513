## The client's report

report-title = Audit SEO technique de { $site }
report-crawled-on = exploré le { $date }
report-author = Préparé par { $author }
report-contents = Sommaire
report-summary = Synthèse
report-priorities = Priorités
report-figures = Chiffres clés
report-findings = Constats
report-budget = Budget d’exploration
report-logs = Visites des robots dans les logs
report-method = Méthode et limites
report-incomplete = L’exploration n’a pas couvert tout le site : ces chiffres sont partiels. La partie « { report-method } » en donne la raison.
report-family-bad = { $n } { $count ->
    [one] page est en erreur : introuvable, refusée ou injoignable
   *[other] pages sont en erreur : introuvables, refusées ou injoignables
    }.
report-family-blocked = { $n } { $count ->
    [one] page est bloquée
   *[other] pages sont bloquées
    } par le fichier robots.txt.
report-family-aside = { $n } { $count ->
    [one] URL n’est pas indexable
   *[other] URL ne sont pas indexables
    } : redirection, doublon, noindex ou type de fichier non indexé.
report-outlook = { $errors ->
    [0] Nous n’avons relevé aucune erreur.
    [one] Nous avons relevé 1 type d’erreur, à corriger en priorité.
   *[other] Nous avons relevé { $errors } types d’erreurs, à corriger en priorité.
    }{ $warnings ->
    [0] { "" }
    [one] { " " }1 type d’avertissement est à examiner.
   *[other] { " " }{ $warnings } types d’avertissements sont à examiner.
    }
report-order = Selon l’enjeu : la gravité, ainsi que la part et l’importance des pages indexables concernées.
report-meanings = Signification des verdicts
report-severities = Une erreur empêche l’exploration ou l’indexation de pages. Un avertissement signale un effet négatif probable sur le référencement. Une remarque est bonne à savoir, et peut être voulue.
report-budget-intro = Google n’adresse à un site qu’un nombre limité de requêtes. Chaque requête sur une URL non indexable est perdue pour les pages importantes.
report-logs-intro = Le serveur enregistre chaque requête. Quand c’est possible, celles qui se présentent comme un robot ont été comparées aux adresses IP de son opérateur.
report-method-text = Le { $time }, Epeire { $version } { $is_a_list ->
    [true] a exploré une liste d’URL
   *[other] a suivi les liens et les sitemaps du site
    } selon les règles qui s’appliquent à { $bot }. Il a trouvé { $pages } et { $resources } (images, scripts, feuilles de style), et leur a appliqué { $checks } contrôles.
report-limit-google = Epeire suit ce que Google documente. Google peut ne pas retenir une page éligible à l’indexation : seule la Search Console dit ce qui est indexé.
report-limit-thresholds = Les seuils, comme ceux de la profondeur et de la longueur des titres, sont propres à Epeire.
report-limit-unfinished = L’exploration a été arrêtée avant sa fin.
report-limit-scripts = Des pages ont été lues sans exécuter leurs scripts, qui peuvent ajouter du texte ou des liens.
report-limit-filters = L’exploration a été restreinte par ces motifs : { $patterns }
report-limit-staging = Le site a été audité comme une préproduction : le blocage des robots n’a pas été compté comme une erreur.
report-limit-mutes = Ces contrôles ont été désactivés pour tout ou partie des pages : { $checks }.
family-responses = Réponses et redirections
family-robots = robots.txt
family-directives = Directives d’indexation
family-canonicals = URL canoniques
family-duplicates = Doublons
family-sitemaps = Sitemaps
family-links = Liens et profondeur
family-link-quality = Qualité des liens et HTTPS
family-budget = Budget d’exploration
family-javascript = JavaScript
family-mobile = Parité mobile
family-hreflang = hreflang
family-markup = Balisage et texte
family-images = Images et aperçus
family-on-page = Titres et descriptions
family-structured-data = Données structurées
family-logs = Logs du serveur
report-families = Ce qui a été contrôlé
report-families-columns = Famille de contrôles | #Contrôles effectués | #Non effectués | #Constats
report-out-of-scope = Epeire ne contrôle pas les Core Web Vitals, l’affichage sur téléphone, le classement, la qualité du contenu ou des backlinks, les règles contre le spam et les actions manuelles, l’accessibilité ni la sécurité.
report-unchecked = Ce qui n’a pas pu être contrôlé
meaning-indexable = Rien n’exclut la page des résultats de recherche.
meaning-blocked-by-robots = Le site demande aux robots de ne pas explorer la page.
meaning-not-crawled = Epeire a trouvé l’URL sans l’explorer, à cause d’une limite, d’un nofollow ou d’une panne.
meaning-fetch-error = Le serveur n’a donné aucune réponse exploitable.
meaning-server-error = Le serveur n’a pas réussi à fournir la page.
meaning-unauthorized = La page demande un mot de passe.
meaning-forbidden = Le serveur refuse l’accès à la page.
meaning-not-found = Un lien ou un sitemap mène à cette URL, mais la page n’existe pas.
meaning-other-4xx = Le serveur rejette la requête.
meaning-redirect-error = Les redirections de l’URL n’aboutissent à aucune page.
meaning-redirect = L’URL renvoie les visiteurs vers une autre URL.
meaning-unsupported-type = Google n’indexe pas ce type de fichier.
meaning-noindex = La page demande à ne pas figurer dans les résultats de recherche.
meaning-soft-404 = La page est vide ou ressemble à une page d’erreur, mais renvoie un code de succès (200).
meaning-alternate-canonical = La page déclare une autre page comme version à afficher.
meaning-duplicate = La page est un doublon d’une autre page, qui serait affichée à sa place.

## In the terminal

report-written = Le rapport est dans { $path }
error-logo = { $path } n’est pas une image qu’un navigateur affiche. Donnez un fichier PNG, JPEG, GIF, WebP ou SVG.
error-report-name = { $path } ne se termine pas par .html, .pdf, .docx ou .xlsx, qui sont les formats du rapport. Pour exporter des données, utilisez `epeire export`.
error-no-printer = Un PDF demande un navigateur, et { $render }. { advice-browser } Vous pouvez aussi produire le rapport en HTML et l’imprimer.
    .ui = Un PDF demande un navigateur, et { $render }. { advice-browser.ui } Vous pouvez aussi produire le rapport en HTML et l’imprimer.
report-not-looked-for = Contrôles non effectués de ce fait : { $checks }

## What the consultant adds

report-budget-small = Avec { $n } { $count ->
    [one] page
   *[other] pages
    }, le site est trop petit pour que le budget d’exploration soit un enjeu.
report-logo-not-for-word = Un document Word ne peut pas contenir ce logo. Donnez un fichier PNG, JPEG ou GIF.
error-colour = écrivez une couleur sous la forme #2151bf.
workbook-cut = Une feuille ne peut pas contenir plus de lignes. L’export CSV d’Epeire les contient toutes.
column-priority = Priorité
column-problem = Problème
column-urls = URL
column-detail = Détail
column-comment = Commentaire
ui-report-summary = Votre synthèse, en tête de la première page
ui-remove-logo = Retirer le logo enregistré
ui-order-priorities = Ordre des priorités
ui-priority = Priorité { $rank }
ui-priority-auto = Automatique
ui-leave-out = Chapitres à retirer
ui-comments-help = Commentaires : { $count }. Ajoutez-en depuis la page de chaque constat.
ui-comment = { $exists ->
    [true] Modifier le commentaire
   *[other] Ajouter un commentaire pour le rapport
    }
ui-download = Télécharger
report-family-unknown = { $n } { $count ->
    [one] URL a été trouvée sans être explorée
   *[other] URL ont été trouvées sans être explorées
    }, à cause d’un nofollow, d’une limite ou d’un refus.
column-pattern = Motif d’URL
column-requests = Requêtes de l’exploration
column-rules = Règles robots.txt
