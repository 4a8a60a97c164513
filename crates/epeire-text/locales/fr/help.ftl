heading-usage = Utilisation :
heading-examples = Exemples :
heading-commands = Commandes{ "\u00A0" }
heading-arguments = Arguments{ "\u00A0" }
heading-options = Options{ "\u00A0" }
heading-everywhere = Pour toutes les commandes{ "\u00A0" }
heading-scope = Périmètre{ "\u00A0" }
heading-pace = Rythme{ "\u00A0" }

## Everywhere
about-epeire = Montre un site tel que Googlebot le voit : un robot peut-il explorer chaque URL, et serait-elle indexée ?
example-epeire = epeire crawl https://www.exemple.fr
help-help = Afficher cette aide
help-version = Afficher la version
help-project = Le dossier du projet (par défaut : le seul *.epeire du dossier courant ; pour une exploration, <hôte>.epeire)
help-format = table (par défaut), json, jsonl, csv, xlsx ou parquet ; junit pour audit et robots lint
help-lang = en ou fr (par défaut : la langue du système)
help-quiet = Ni progression ni remarques
help-verbose = Afficher chaque URL explorée
help-output = Écrire dans ce fichier, au format qu’indique son extension
help-separator = Le séparateur CSV : "," (par défaut), ou ";" pour un Excel français
help-as = Le robot dont les règles s’appliquent (par défaut : Googlebot)

## crawl
about-crawl = Explorer un site et donner un verdict à chaque URL. Relancez la commande pour reprendre une exploration inachevée, ou pour réexplorer
example-crawl =
    epeire crawl www.exemple.fr
    epeire crawl https://www.exemple.fr --max-pages 500 --rate 2
help-start = Les URL de départ (par défaut : celles de la dernière exploration)
help-resume = Poursuivre la dernière exploration, même si elle s’est arrêtée à une limite
help-restart = Abandonner une exploration inachevée et repartir de zéro
help-unset = Retirer un réglage du fichier epeire.toml du projet
help-sitemap = Lire aussi ce sitemap (répétable)
help-max-pages = S’arrêter après ce nombre de pages ; leurs ressources ne comptent pas
help-max-depth = N’explorer que les pages à ce nombre de clics au plus d’une URL de départ
help-pace = auto (par défaut : de 2 à 10 requêtes par seconde), googlebot (une toutes les 3 s), ou max, pour votre propre serveur
help-rate = Au plus ce nombre de requêtes par seconde vers un hôte, quel que soit le rythme
help-concurrency = Au plus ce nombre de requêtes simultanées vers un hôte (par défaut : 4 ; 1 pour googlebot, 16 pour max)
help-timeout = Le temps accordé à une requête entière (par défaut : 30)

## export, sql
about-export = Exporter une table
example-export = epeire export pages -o pages.csv --separator ";"
help-table = pages, findings, links, images, headings, structured_data, queries, hits, visits, days, fetches, external, traps, duplicates, renders, differences, problems, history ou crawls ; ou warc pour les réponses
about-sql = Interroger le projet en SQL, en lecture seule
example-sql = epeire sql "select url, found_on from pages where verdict = 'not-found'"
help-query = Une requête SQLite, sur les tables que donne `export`
help-sql-timeout = Le temps accordé à la requête (par défaut : 30)

## sitemap
about-sitemap = Travailler sur les sitemaps
example-sitemap = epeire sitemap list https://www.example.com
about-sitemap-list = Lister les URL d’un sitemap ou d’un flux
example-sitemap-list = epeire sitemap list https://www.exemple.fr
help-sitemap-list-source = Un fichier, l’URL d’un sitemap, ou un site. Un index en ligne est suivi ; un index local est seulement listé

## robots
about-robots = Travailler sur robots.txt
example-robots = epeire robots lint www.example.com
help-source = Un fichier robots.txt, ou un site
about-robots-test = Dire si un robot peut explorer chaque URL, et quelle ligne en décide
example-robots-test = epeire robots test robots.txt /panier /blog/ --as bingbot
help-urls = Des URL ou des chemins (par défaut : un par ligne sur l’entrée standard)
help-bots = Un fichier TOML de robots à ajouter au catalogue (aussi EPEIRE_BOTS)
help-expect = Renvoyer le code de sortie 1, sauf si toutes les URL sont « allowed », ou « blocked »
about-robots-lint = Trouver les erreurs d’un robots.txt, et les corriger
example-robots-lint =
    epeire robots lint www.exemple.fr
    epeire robots lint robots.txt --fix --write
help-fix = Afficher le fichier corrigé, et lister les corrections qui changent les URL accessibles à un robot
help-write = Enregistrer le fichier corrigé à la place de l’original
help-robots-lint-fail-on = Renvoyer le code de sortie 1 en cas d’erreur (« error », par défaut), ou aussi d’avertissement (« warning »)
about-robots-generate = Écrire un robots.txt, ou le modifier le moins possible
example-robots-generate =
    epeire robots generate --preset wordpress --block ai-training -o robots.txt
    epeire robots generate --from www.exemple.fr --block GPTBot
help-preset = allow-all (par défaut), block-all, wordpress, prestashop, drupal ou joomla
help-from = Partir de ce fichier ou de ce site, et prouver que l’accès des autres robots ne change pas
help-block = Bloquer le site pour un robot, ou pour un usage : search, ai-training, ai-search, user-triggered, ads, seo-tool, other (répétable)
help-folder = Bloquer un dossier (répétable)
help-page = Bloquer une page, avec ou sans paramètres (répétable)
help-disallow = Ajouter une règle Disallow (répétable)
help-allow = Ajouter une règle Allow (répétable)
help-robots-generate-sitemap = Indiquer un sitemap (répétable)
help-robots-generate-output = Écrire dans ce fichier
about-robots-bots = Montrer l’accès de chaque robot : all, some ou none
example-robots-bots = epeire robots bots www.exemple.fr
about-robots-diff = Comparer deux robots.txt par leur effet, pour tout chemin et tout robot. Avec -p, lister les URL explorées qui changent
example-robots-diff = epeire robots diff www.exemple.fr brouillon.txt -p www.exemple.fr.epeire
help-old = Le fichier ou le site d’avant
help-new = Le fichier ou le site d’après
help-robots-diff-as = Comparer pour ce seul robot
help-robots-diff-fail-on = Avec « change », renvoyer le code de sortie 1, sauf si l’équivalence des fichiers est prouvée

## bots
about-bots = Travailler avec le catalogue des robots
example-bots = epeire bots list
about-bots-list = Lister les robots connus : nom, usage, respect du robots.txt, et méthode de vérification
example-bots-list = epeire bots list --format csv

## crawl: robots.txt
help-robots = Explorer selon ce brouillon, à la place du robots.txt du site
help-ignore-robots = Explorer aussi les URL bloquées, sur un site qu’on vous demande d’auditer. Les verdicts suivent toujours robots.txt
help-force = Remplacer ce fichier s’il existe

## crawl: identity, scope, connection, recrawls
heading-connection = Connexion et préproduction{ "\u00A0" }
heading-again = Explorer de nouveau{ "\u00A0" }
help-device = smartphone (par défaut) ou desktop
help-user-agent = Le User-Agent à envoyer, ou « googlebot » pour celui de Googlebot (par défaut : celui d’Epeire)
help-list = Ne contrôler que les URL de ce fichier texte ou CSV, et suivre chaque redirection jusqu’au bout
help-subdomains = Explorer aussi les sous-domaines des URL de départ
help-include = N’explorer que les URL qui correspondent, comme ^/blog/ (répétable)
help-exclude = Ne pas explorer les URL qui correspondent (répétable)
help-check-external = Contrôler les liens externes, à faible débit, sans explorer leurs sites
help-max-time = S’arrêter après ce temps : des secondes, ou 30m, 2h
help-follow-traps = Ne plafonner aucun piège à robots ; fixez alors une autre limite
help-proxy = Un proxy HTTP ou HTTPS (aussi EPEIRE_PROXY), à la place de HTTPS_PROXY et HTTP_PROXY ; son mot de passe n’est pas enregistré
help-ca-cert = Faire aussi confiance à cette autorité de certification, ou à ce certificat auto-signé
help-insecure = Continuer malgré un certificat TLS non valide, et le signaler
help-resolve = Se connecter à cette adresse IP pour cet hôte et ce port (répétable)
help-http1 = Ne jamais utiliser HTTP/2
help-allow-private = Laisser l’exploration d’un site public atteindre des adresses IP privées
help-basic-auth = Identifiants HTTP Basic, envoyés aux seules origines des URL de départ et jamais enregistrés (aussi EPEIRE_BASIC_AUTH)
help-header = Un en-tête, envoyé et protégé comme --basic-auth (répétable ; aussi EPEIRE_HEADER, un par ligne)
help-cookie = Un cookie, envoyé et protégé comme --basic-auth (répétable ; aussi EPEIRE_COOKIE)
help-keep = Ne garder que les N dernières explorations, et libérer la place des autres
help-refetch = Retélécharger toutes les pages, sans requêtes conditionnelles
help-due = N’explorer que les URL à revisiter, et reprendre les autres telles quelles
help-budget = Avec --due : explorer les N URL les plus prioritaires, celles à revisiter d’abord
help-watch = Répéter --due jusqu’à Ctrl-C
help-every = La pause entre deux explorations de --watch, comme 6h, 1d ou 1w (par défaut : 15m)

## schedule
about-schedule = Montrer quand chaque URL est à réexplorer, et pourquoi
example-schedule = epeire schedule --due
help-schedule-due = Seulement les URL à revisiter maintenant
help-limit = Au plus ce nombre de lignes
help-follow-nofollow = Explorer aussi les URL qui ne reçoivent que des liens nofollow, comme en préproduction
heading-rendering = Rendu
help-render = Exécuter les scripts dans Chrome : auto (par défaut) là où ils semblent compter, always ou off. Aussi EPEIRE_RENDER
help-chrome = Le Chrome ou Chromium à utiliser. Aussi EPEIRE_CHROME
help-no-sandbox = Lancer Chrome sans son bac à sable, sur un système qui n’en a pas. À réserver aux sites de confiance. Aussi EPEIRE_NO_SANDBOX
help-tabs = Pages rendues à la fois (par défaut : deux par cœur, 8 au plus)
help-screenshots = Garder une capture d’écran de chaque page rendue
help-compare-desktop = Explorer aussi la version pour ordinateur de chaque page, et garder les différences
about-search = Chercher dans le site exploré comme un moteur de recherche, ou savoir pourquoi une page n’est pas trouvée
example-search =
    epeire search "thé vert"
    epeire search '"thé vert" -sachets site:exemple.fr/boutique filetype:pdf'
    epeire search "thé vert" --why /boutique/sencha
help-search-query = Des mots, "une expression", -mot, site: et filetype:, réunis dans un seul argument entre guillemets
help-search-more = D’autres mots
help-search-limit = Le nombre de résultats à afficher (par défaut : 10)
help-search-why = Dire à quel rang se classe cette page, ou à quelle étape elle est écartée

## audit, inspect, budget, diff, extract

about-audit = Dire ce qui ne va pas, pourquoi c’est important, et quoi corriger d’abord
example-audit = epeire audit
    epeire audit --explain redirect-chain
    epeire audit --accept orphan-page --url /offre --note "Page réservée aux publicités"
    epeire audit --baseline connus.jsonl --fail-on error --format junit
help-audit-check = Seulement ces contrôles, plus en détail
help-audit-severity = Seulement à partir de cette gravité : notice, warning ou error
help-audit-segment = Seulement les constats de ce segment
help-audit-explain = Expliquer un contrôle
help-audit-list = Lister tous les contrôles, avec leur nombre de constats, ou la raison pour laquelle ils n’ont pas été effectués
help-audit-fail-on = Renvoyer le code de sortie 1 si un constat atteint cette gravité
help-audit-baseline = Écarter les constats que liste ce fichier
help-audit-save-baseline = Écrire les constats du jour dans ce fichier, pour --baseline
about-inspect = Inspecter une URL : exploration, indexation, liens et visites des robots
example-inspect = epeire inspect /boutique/sencha
    epeire inspect https://www.exemple.fr/page --live
help-inspect-url = Une URL, ou un chemin du site exploré
help-inspect-live = Explorer l’URL maintenant (par défaut en l’absence de projet)
about-recheck = Relire quelques URL après une correction, et dire quels constats ont disparu
example-recheck = epeire recheck /boutique/sencha /a-propos
help-recheck-urls = Des URL ou des chemins du site exploré, 50 au plus
about-mcp = Ouvrir les projets à un assistant d’IA, par MCP sur l’entrée et la sortie standard
example-mcp = epeire mcp ~/audits
    epeire mcp ~/audits --allow-crawl https://www.exemple.fr
help-mcp-folder = Le dossier qui contient les projets (par défaut : le dossier courant)
help-allow-crawl = Autoriser l’assistant à explorer et à revérifier ce site. À répéter pour plusieurs sites. Sans cette option, les outils ne font que lire
about-budget = Dire si le budget d’exploration est un enjeu, et où il est gaspillé
example-budget = epeire budget -o gaspillage.xlsx
about-diff = Comparer deux explorations, ou deux projets
example-diff = epeire diff
    epeire diff www.exemple.fr.epeire preprod.exemple.fr.epeire --live
help-diff-old = Un projet, ou le numéro d’une exploration (par défaut : l’avant-dernière)
help-diff-new = Un projet, ou le numéro d’une exploration (par défaut : la dernière)
help-diff-map = Faire correspondre l’ancien hôte au nouveau (par défaut : ceux des URL de départ)
help-diff-live = Demander au nouveau site les anciennes pages que son exploration n’a pas trouvées
about-extract = Appliquer des sélecteurs CSS ou des expressions régulières aux pages enregistrées
example-extract = epeire extract --css .prix -o prix.csv
    epeire extract --regex "GTM-\w+" --count
help-extract-css = Donner le texte de chaque élément qui correspond
help-extract-regex = Donner chaque correspondance dans le HTML, ou son premier groupe
help-extract-attr = Donner plutôt cet attribut des éléments
help-extract-html = Donner plutôt le HTML des éléments
help-extract-count = Compter les correspondances de chaque page, même s’il n’y en a aucune
help-extract-raw = Lire le HTML brut des pages qui ont été rendues
help-extract-include = Seulement les URL qui correspondent
about-sitemap-generate = Écrire un sitemap des pages indexables de l’exploration
example-sitemap-generate = epeire sitemap generate -o sitemap.xml
help-sitemap-generate-output = Le fichier, ou l’index s’il y en a plusieurs ; .gz compresse
help-sitemap-generate-base = Où les fichiers seront servis (par défaut : la racine du site)

## logs

heading-verification = Vérification{ "\u00A0" }
about-logs = Voir dans les logs d’un serveur ce qu’ont fait les vrais robots
example-logs = epeire logs import access.log --site https://www.example.com
about-logs-import = Lire des logs d’accès, garder les visites des robots, et les vérifier
example-logs-import = epeire logs import /var/log/nginx --site https://www.exemple.fr
help-logs-import-files = Fichiers ou dossiers, compressés ou non (par défaut : l’entrée standard)
help-logs-import-site = Le site, pour les lignes qui ne le nomment pas (par défaut : celui du projet)
help-logs-import-log-format = Pour un format non reconnu : la ligne LogFormat, log_format ou #Fields du serveur
help-logs-import-timezone = Pour les heures sans fuseau, comme celles de HAProxy
help-logs-import-captures = Les en-têtes capturés par HAProxy, dans l’ordre : host, referer, user-agent, x-forwarded-for, other
help-ranges = Le dossier des plages d’adresses IP des opérateurs (par défaut : celui de `bots update`)
help-dns = Aucune recherche DNS, ou ce serveur (par défaut : celui du système)
help-trusted-proxy = Un de vos proxys, dont le X-Forwarded-For est jugé fiable
about-logs-report = Compter les visites des robots, et les comparer à l’exploration
example-logs-report = epeire logs report --since 2026-09-01 --bot bingbot
help-since = À partir de ce jour ou de cette heure, en UTC
help-until = Jusqu’à ce jour ou cette heure, jour compris
help-bot = Seulement ce robot
help-logs-report-segment = Seulement les URL de ce segment
about-logs-replay = Tester un brouillon de robots.txt sur les visites réelles
example-logs-replay = epeire logs replay brouillon.txt
help-logs-replay-draft = Le robots.txt à essayer
about-logs-verify = Vérifier de nouveau les visites enregistrées, sans leurs logs
example-logs-verify = epeire logs verify --dns off
about-bots-update = Télécharger les plages d’adresses IP des opérateurs, et en garder des copies datées
example-bots-update = epeire bots update
help-bots-update-names = Seulement les listes de ces robots
help-bots-update-ranges = Les garder dans ce dossier
help-bots-update-mirror = Les télécharger depuis cette URL, sous le nom de leurs fichiers
about-bots-verify = Dire à quel robot appartient une adresse IP
example-bots-verify = epeire bots verify 66.249.66.1
help-bots-verify-address = Une adresse IPv4 ou IPv6
help-bots-verify-as = Le robot qu’elle prétend être

## serve, report and demo

about-serve = Ouvrir l’interface web, sur cette seule machine. Sans projet, elle propose d’explorer un site
example-serve = epeire serve
    epeire serve -p www.example.com.epeire --port 8080 --no-open
help-port = Écouter sur ce port de 127.0.0.1 (par défaut : 7373, sinon un port libre)
help-no-open = Afficher seulement l’URL, sans ouvrir de navigateur
about-report = Écrire un rapport pour un client : HTML, PDF, Word ou Excel
example-report = epeire report
    epeire report -o audit.pdf --title "Audit SEO" --author "Mon agence" --logo logo.png
help-report-output = Un fichier en .html, .pdf, .docx ou .xlsx, ou - (par défaut : report.html)
help-title = Le titre du rapport
help-author = L’auteur du rapport
help-logo = Une image PNG, JPEG, GIF, WebP ou SVG, de 2 Mo au plus
about-demo = Explorer et auditer une boutique intégrée et ses logs fictifs, hors ligne, puis ouvrir l’interface web
example-demo = epeire demo
    epeire demo --no-open
help-demo-no-open = Afficher le résumé et quitter

## Workers

heading-workers = Plusieurs machines{ "\u00A0" }
about-worker = Télécharger des pages et en faire le rendu, pour des explorations lancées ailleurs avec --nats
example-worker = epeire worker --nats nats://broker.example.com
    epeire worker --nats tls://broker.example.com --nats-creds worker.creds --region eu-west
help-nats = Le serveur NATS, sous la forme nats://[UTILISATEUR:MOT_DE_PASSE@]HÔTE ou tls://…, ou plusieurs séparés par des virgules (EPEIRE_NATS)
help-crawl-nats = Confier toutes les requêtes aux workers de ce serveur NATS : nats://[UTILISATEUR:MOT_DE_PASSE@]HÔTE ou tls://… (EPEIRE_NATS)
help-nats-creds = Un fichier .creds de NATS, ou la graine d’une NKey
help-nats-ca = L’autorité qui a signé le certificat du serveur NATS
help-nats-cert = Un certificat à présenter au serveur NATS
help-nats-key = La clé de ce certificat
help-region = Explorer un hôte, *.domaine ou * depuis les workers d’une région (répétable)
help-region-fallback = Si cette région n’a aucun worker : any (n’importe lequel, par défaut), wait (attendre) ou une autre région
help-worker-region = Où se trouve ce worker, comme eu-west (par défaut : default)
help-worker-name = Son nom dans la progression et dans la table fetches (par défaut : celui de la machine, avec le numéro du processus)
help-worker-concurrency = Requêtes à la fois, toutes explorations confondues (par défaut : 16)
help-worker-render = auto (par défaut) fait le rendu si Chrome est installé, off jamais, always refuse de démarrer sans lui
help-worker-allow-private = Laisser les explorations joindre des adresses IP privées depuis cette machine

## Installing

about-completions = Afficher le script qui complète les commandes d’Epeire dans un shell
example-completions = epeire completions bash > ~/.local/share/bash-completion/completions/epeire
help-shell = bash, elvish, fish, powershell ou zsh
about-man = Afficher la page de manuel, ou en écrire une par commande
example-man = epeire man ~/.local/share/man/man1
help-man-folder = Écrire les pages dans ce dossier

help-crawl = L’exploration à lire : son numéro, « site » (la dernière exploration terminée du site) ou « latest »
help-robots-bots-live = Demander aussi la page de départ sous le nom de chaque robot, pour repérer un pare-feu qui contredit robots.txt
about-logs-list = Lister les logs importés
example-logs-list = epeire logs list
about-logs-remove = Supprimer des logs importés. Les requêtes présentes dans d’autres logs sont gardées
example-logs-remove = epeire logs remove 3
help-logs-remove-ids = Leurs numéros dans `logs list`
about-logs-urls = Lister les URL demandées par les robots, par nombre de visites
example-logs-urls = epeire logs urls --bot Googlebot --status errors -o erreurs.csv
help-logs-urls-status = Seulement ce code HTTP : 404, 4xx, errors ou redirects
help-logs-urls-class = Seulement cette classe du budget, comme parameter ou unknown
help-logs-urls-waste = Seulement les classes de gaspillage
help-logs-urls-pattern = Seulement ce motif d’URL, tel que `budget` le nomme
help-logs-urls-contains = Seulement les URL qui contiennent ce texte
help-notify = Signaler une régression, puis sa fin, à un webhook ou par smtp:// (ou EPEIRE_NOTIFY). Jamais enregistré
about-redirects = Proposer une redirection pour chaque ancienne URL, et écrire les règles pour un serveur
example-redirects = epeire redirects ancien.epeire nouveau.epeire -o plan.csv
    epeire redirects plan.csv nouveau.epeire --server nginx -o redirects.conf
help-redirects-old = Un projet, le numéro d’une exploration, une liste d’anciennes URL, ou un plan que vous avez modifié (par défaut : l’avant-dernière exploration)
help-redirects-new = Un projet, ou le numéro d’une exploration (par défaut : la dernière)
help-redirects-map = Faire correspondre l’ancien hôte au nouveau (par défaut : ceux des URL de départ)
help-redirects-live = Demander d’abord les anciennes URL au nouveau site, et écarter celles qui répondent encore
help-redirects-server = Écrire les règles pour nginx, apache, netlify ou cloudflare
help-redirects-confidence = Ne garder que les cibles de cette confiance ou plus : low, medium ou high
help-redirects-patterns = Écrire une seule règle pour tout un dossier, quand elle ne masque aucune page en ligne
help-redirects-target-origin = L’adresse publique du nouveau site, à placer devant chaque cible
