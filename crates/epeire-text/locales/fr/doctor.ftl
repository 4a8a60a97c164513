## What the machine has
about-doctor = Vérifier cette machine : navigateur, plages d’adresses IP, fichiers ouverts, proxy, disque et dossier
example-doctor = epeire doctor
doctor-line = { $is_fine ->
        [true] { "[ok]" }
       *[other] { "[!!]" }
    } { $subject } : { $detail }
doctor-subject-browser = Navigateur
doctor-subject-ip-ranges = Plages d’adresses IP des robots
doctor-subject-open-files = Fichiers ouverts
doctor-subject-proxy = Proxy
doctor-subject-disk = Disque
doctor-subject-folder = Dossier
doctor-browser = { $path } démarre : le rendu du JavaScript et les rapports PDF sont possibles.
doctor-no-browser = { $render } : le rendu du JavaScript est impossible. { advice-browser }
doctor-ranges = { $count } dans { $path }.
doctor-no-ranges = aucune. Les robots des logs ne peuvent être vérifiés que par DNS. Lancez `epeire bots update`.
    .ui = aucune. Les robots des logs ne peuvent être vérifiés que par DNS. Téléchargez les listes lors de l’import des logs.
doctor-old-ranges = listes de plus de 30 jours : { $outdated } sur { $count }. Lancez `epeire bots update`.
    .ui = listes de plus de 30 jours : { $outdated } sur { $count }. Téléchargez-les de nouveau lors de l’import des logs.
doctor-files = jusqu’à { $limit }.
doctor-few-files = seulement { $limit }, alors que l’exploration de nombreux hôtes en demande { $enough }. Relevez la limite avec `ulimit -n`.
doctor-no-proxy = aucun. Les requêtes vont directement au site.
doctor-proxy = { $address }, d’après { $variable }.
doctor-bad-proxy = { $variable } ne contient pas l’URL d’un proxy : les requêtes échoueront. Écrivez http://HÔTE:PORT, ou supprimez cette variable.
doctor-disk = { $gigabytes } Go libres.
doctor-little-disk = seulement { $megabytes } Mo libres, alors que 10 000 pages occupent environ 100 Mo. Libérez de la place, ou choisissez un autre disque avec -p.
    .ui = seulement { $megabytes } Mo libres, alors que 10 000 pages occupent environ 100 Mo. Libérez de la place.
ui-machine = Vérifier cet ordinateur
ui-machine-fine = OK
ui-machine-warning = À vérifier
doctor-folder-local = { $path } est sur un disque local, hors des dossiers synchronisés connus.
folder-on-network = { $path } est sur un lecteur réseau, où la base de données d’un projet risque d’être endommagée. Gardez vos projets sur un disque local.
folder-synced = { $path } se trouve dans { $service }, et la synchronisation peut endommager la base de données d’un projet en cours d’utilisation. Gardez vos projets dans un dossier non synchronisé.
double-click = Vos projets sont enregistrés dans { $path }. Laissez cette fenêtre ouverte tant que vous utilisez Epeire dans votre navigateur.
double-click-close = Appuyez sur Entrée pour fermer cette fenêtre.
