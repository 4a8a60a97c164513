## Help

about-traffic = Associer à chaque URL la Search Console, l’audience et les backlinks
example-traffic = epeire traffic import exemple.fr-Performance-on-Search.zip
about-traffic-list = Lister les imports de trafic, et indiquer ceux qui sont utilisés
example-traffic-list = epeire traffic list

## Imports

about-traffic-import = Lire des exports de la Search Console, de Bing, de mesure d’audience et de backlinks
example-traffic-import = epeire traffic import exemple.fr-Performance-on-Search.zip backlinks.csv
help-traffic-import-files = Les exports tels que téléchargés (zip, xlsx, CSV), ou le dossier où l’un d’eux a été décompressé
about-traffic-remove = Supprimer des imports de trafic
example-traffic-remove = epeire traffic remove 2
help-traffic-remove-ids = Les numéros que donne `traffic list`
traffic-imported = { $file } : import { $id }, { $kind }, source : { $source }. Lignes de pages : { $pages }. Lignes de requêtes : { $queries }.
    .ui = { $file } : { $kind }, source : { $source }. Lignes de pages : { $pages }. Lignes de requêtes : { $queries }.
traffic-period = Du { $first } au { $last }.
traffic-repeat = { $file } : déjà importé (import { $id }). Rien n’a été ajouté.
    .ui = { $file } : déjà importé. Rien n’a été ajouté.
traffic-replaces = Ses clics remplacent ceux de l’import { $id }, { $file }. Pour revenir en arrière, supprimez cet import.
    .ui = Ses clics remplacent ceux de { $file }. Pour revenir en arrière, supprimez cet import.
traffic-rows-of-other-sites = Lignes d’autres sites, écartées : { $count }.
traffic-rows-without-url = Lignes sans URL, écartées : { $count }.
traffic-rows-of-other-searches = Lignes de recherches autres que le Web, écartées : { $count }.
traffic-rows-lost = Liens perdus, écartés : { $count }.
traffic-lone-table = Ce tableau n’indique aucun filtre : il est considéré comme couvrant tout le site. Le fichier zip de l’export donnerait sa période et ses filtres.
traffic-import-filtered = Filtré par { $filters }. { $is_partial ->
    [true] Ses chiffres ne sont qu’une partie de ceux de chaque page, et ne servent qu’à défaut d’autres.
   *[other] Cet export ne dit rien des autres pages.
    }
traffic-import-unfinished = Cette synchronisation n’est pas terminée.
traffic-import-incomplete = Cet export ne contient peut-être pas toutes les pages : les chiffres d’une page absente sont donc inconnus, et non égaux à 0.{ $source ->
    [search-console] { " " }La Search Console coupe ses exports à 1 000 lignes.
   *[other] { "" }
    }
traffic-import-summary = Cet export donne des totaux, sans aucune URL. Dans la Search Console, ouvrez chaque motif et exportez aussi sa liste.
traffic-import-unused = Non utilisé : un autre import est plus récent ou plus complet. Les périodes ne sont jamais additionnées.
traffic-no-imports = Le projet n’a pas de données de trafic. Ajoutez-en avec `epeire traffic import FICHIER`.
traffic-no-such-import = Il n’y a pas d’import { $id }. `epeire traffic list` donne ceux du projet.
    .ui = L’import { $id } a déjà été supprimé.
traffic-removed = L’import { $id } est supprimé : { $file }
traffic-empty-folder = { $path } ne contient aucun fichier. Donnez les exports eux-mêmes, ou le dossier où l’un d’eux a été décompressé.
traffic-import-kind-performance = clics par page
traffic-import-kind-queries = requêtes
traffic-import-kind-ai-performance = impressions dans les fonctionnalités d’IA
traffic-import-kind-indexing = état des URL selon Google
traffic-import-kind-indexing-summary = totaux d’indexation
traffic-import-kind-sessions = sessions
traffic-import-kind-backlinks = backlinks
traffic-import-source-search-console = Search Console
traffic-import-source-search-console-api = API de la Search Console
traffic-import-source-big-query = BigQuery
traffic-import-source-bing = Bing
traffic-import-source-google-analytics = Google Analytics
traffic-import-source-matomo = Matomo
traffic-import-source-ahrefs = Ahrefs
traffic-import-source-semrush = Semrush
traffic-import-source-table = tableau

## Files that are refused

traffic-refused-not-an-export = { $path } n’est pas un export de trafic. Donnez un export de la Search Console, de Bing, de Google Analytics, de Matomo ou d’un outil de backlinks, ou un tableau avec une colonne URL et une colonne Clics, Sessions ou Backlinks.
traffic-refused-no-pages = { $path } ne donne de chiffre pour aucune page du site. Depuis la Search Console, donnez le fichier zip entier des Performances ou de l’Indexation des pages, ou les principales pages de destination des Liens.
traffic-refused-no-rows = { $path } a un en-tête, mais aucune ligne sur une page ou une requête de la recherche Web. Exportez de nouveau, sur une période plus longue ou sans filtre.
traffic-refused-other-site = { $path } est l’export d’un autre site : il contient des URL comme { $example }, et aucune de { $site }. Importez-le dans le projet de ce site.
traffic-refused-no-site = { $path } contient des chemins sans hôte, et le projet n’a pas encore de site. Explorez d’abord le site.
traffic-refused-no-reason = { $path } liste des URL, sans le motif pour lequel Google les liste. Donnez le fichier zip entier, exporté depuis la page d’un motif de l’Indexation des pages.
traffic-refused-unknown-reason = { $path } porte sur « { $reason } », qui n’est pas un motif connu de l’Indexation des pages. Si c’en est un, exportez-le de nouveau avec la Search Console en français ou en anglais.
traffic-refused-not-periods = { $path } compare « { $first } » et « { $second } », qui ne sont pas deux périodes. Exportez de nouveau sans comparaison, ou en comparant des dates.
traffic-refused-several-tables = { $path } est un second tableau du même type que { $first }, et les deux ne peuvent pas être additionnés. Donnez chacun dans son propre fichier.
traffic-refused-bad-number = { $path }, ligne { $line } : « { $value } » n’est pas une valeur valide pour cette colonne. Donnez l’export tel que téléchargé : un tableur l’a peut-être modifié.
traffic-refused-bad-date = { $path }, ligne { $line } : « { $value } » n’est pas une date, ou son jour ne se distingue pas de son mois. Écrivez les dates sous la forme 2026-11-28.
traffic-refused-bad-width = { $path }, ligne { $line } : la ligne n’a pas les colonnes de l’en-tête. Le fichier est peut-être tronqué : téléchargez-le de nouveau.
traffic-refused-garbled-accents = { $path }, ligne { $line } : une URL contient « Ã » à la place d’un accent, comme après une ouverture dans Excel. Donnez le fichier zip tel que téléchargé.
traffic-refused-bad-encoding = { $path }, ligne { $line } : une URL contient un caractère indéchiffrable. Donnez l’export tel que téléchargé, ou enregistrez-le en « CSV UTF-8 ».

## The form

ui-traffic-import = Importer du trafic
ui-traffic-import-help = Déposez les exports de la Search Console tels que téléchargés : les Performances, et chaque motif de l’Indexation des pages. Les exports de Bing, de Google Analytics, de Matomo et des outils de backlinks sont lus aussi. Aucun export ne compte deux fois.
ui-traffic-files = Déposez les exports ici, ou choisissez-les (zip, xlsx ou CSV)
ui-traffic-no-file = Choisissez au moins un export.
ui-traffic-imports = Imports
ui-traffic-import-columns = Fichier | Données | Période | #Pages | #Requêtes | Utilisé | Action
ui-traffic-no-period = Non indiquée
ui-traffic-remove = Supprimer
ui-traffic-remove-named = Supprimer { $file }

## Columns

column-clicks = Clics
column-impressions = Impressions
column-position = Position moyenne
column-google_status = État selon Google
column-google_canonical = URL canonique selon Google
column-sessions = Sessions
column-backlinks = Backlinks
column-previous_clicks = Clics, période précédente
column-ai_impressions = Impressions dans les fonctionnalités d’IA
column-google_last_crawl = Dernière exploration par Google
