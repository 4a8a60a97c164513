## Import

logs-file = { $file } : { $formats }
    Du { $first } au { $last }.
    Lignes lues : { $lines }. Visites de robots gardées : { $kept }{ $without_url ->
    [0] { "" }
   *[other] { " " }(dont { $without_url } sans URL)
    }. Autres requêtes, seulement comptées : { $others }{ $visits ->
    [0] { "" }
   *[other] { " " }(dont { $visits } venues des moteurs et des assistants)
    }. Déjà importées : { $repeated }. Écartées : { $skipped }.
logs-files = { $count } fichiers importés.
    Lignes lues : { $lines }. Visites de robots gardées : { $kept }. Autres requêtes, seulement comptées : { $others }. Déjà importées : { $repeated }. Écartées : { $skipped }.{ $untold ->
    [0] { "" }
   *[other] { " " }Autres fichiers avec une remarque : { $untold }. --format jsonl donne les chiffres de chaque fichier.
    }
    .ui = { $count } fichiers importés.
    Lignes lues : { $lines }. Visites de robots gardées : { $kept }. Autres requêtes, seulement comptées : { $others }. Déjà importées : { $repeated }. Écartées : { $skipped }.{ $untold ->
    [0] { "" }
   *[other] { " " }Autres fichiers avec une remarque : { $untold }.
    }
logs-more-refused = Autres fichiers non importés : { $count }.
logs-layout = { $name }{ $wrapper ->
    [null] { "" }
    [syslog] , dans syslog
    [docker] , dans le log de Docker
   *[other] , dans un log Kubernetes
    }
logs-skip = { $count } : { $reason } ({ $count ->
    [one] ligne
   *[other] lignes
    } { $lines })
logs-damage = Le fichier est tronqué ou endommagé ({ $damage }). Ce qui a pu être lu est gardé.
logs-refused = { $path } n’a pas été importé : { $unusable }
logs-period = Les logs couvrent { $days ->
    [one] 1 jour
   *[other] { $days } jours
    }, du { $first } au { $last } (UTC), { $missing ->
    [0] sans interruption
    [one] avec une interruption d’un jour : { $gaps }
   *[other] avec des interruptions de { $missing } jours en tout : { $gaps }
    }.
logs-totals = Visites dans le projet : vérifiées { $verified }, fausses { $fake }, invérifiables { $unverifiable }.
logs-doubt = { $count } : { $proof }
logs-no-crawler = Aucun User-Agent des logs ne désigne un robot connu. Un CDN a pu répondre lui-même aux robots, ou le serveur tronque les User-Agent trop longs.
logs-no-ranges = Les plages d’adresses IP des robots n’ont pas été téléchargées : { $dns ->
    [true] seul le DNS peut vérifier une visite
   *[other] rien ne peut être vérifié
    }. Obtenez-les avec `epeire bots update`, puis lancez `epeire logs verify`.
    .ui = Les plages d’adresses IP des robots n’ont pas été téléchargées : { $dns ->
        [true] seul le DNS peut vérifier une visite
       *[other] rien ne peut être vérifié
        }.
logs-bad-list = { $path } ne contient pas de plages d’adresses IP, et est ignoré.
logs-looking-up = Recherche de { $count ->
    [one] 1 adresse IP
   *[other] { $count } adresses IP
    } dans le DNS…
layout-common = Apache common
layout-combined = Apache ou nginx combined
layout-virtual-host = combined, avec le nom du site
layout-traefik = Traefik common
layout-w3c = IIS (W3C)
layout-cloudfront = CloudFront
layout-alb = répartiteur de charge AWS
layout-haproxy = HAProxy
layout-json = JSON
layout-caddy = Caddy
layout-cloudflare = Cloudflare Logpush
layout-traefik-json = Traefik JSON
layout-google-cloud = répartiteur de charge Google Cloud
layout-custom = le format indiqué
skip-unrecognised = pas une requête dans un format connu
skip-cut-short = incomplète
skip-bad-time = son heure est illisible
skip-no-zone = son heure n’a pas de fuseau
skip-no-fields = aucune ligne #Fields ne la précède
skip-too-long = plus de 1 Mo
unusable-empty = il est vide.
unusable-unreadable = il ne peut pas être lu ({ $detail }). Copiez-le ou téléchargez-le de nouveau.
unusable-not-a-log = ce n’est pas un log d’accès dans un format connu. Si c’en est un, donnez le LogFormat ou le log_format du serveur avec --log-format.
    .ui = ce n’est pas un log d’accès dans un format connu. Si c’en est un, donnez le LogFormat ou le log_format du serveur dans « { ui-setting-log-format } ».
unusable-no-zone = ses heures sont locales, sans fuseau horaire. Donnez celui du serveur avec --timezone, comme Europe/Paris ou +02:00.
    .ui = ses heures sont locales, sans fuseau horaire. Donnez celui du serveur dans « { ui-setting-timezone } », comme Europe/Paris ou +02:00.
unusable-no-fields = c’est un log W3C sans sa ligne #Fields. Donnez cette ligne avec --log-format.
    .ui = c’est un log W3C sans sa ligne #Fields. Donnez cette ligne dans « { ui-setting-log-format } ».
unusable-no-agent = il n’a pas de User-Agent : aucun robot ne peut être identifié. { $layout ->
    [haproxy] Ajoutez "capture request header User-Agent len 256" à HAProxy
    [traefik] Réglez accessLog.fields.headers.names.User-Agent sur keep dans Traefik
    [traefik-json] Réglez accessLog.fields.headers.names.User-Agent sur keep dans Traefik
    [w3c] Ajoutez le champ cs(User-Agent) au log
    [cloudflare] Ajoutez ClientRequestUserAgent à la tâche Logpush
   *[other] Configurez le serveur pour qu’il l’enregistre, comme dans le format "combined", ou indiquez le format de log du serveur avec --log-format
    }.
    .ui = il n’a pas de User-Agent : aucun robot ne peut être identifié. { $layout ->
        [haproxy] Ajoutez "capture request header User-Agent len 256" à HAProxy
        [traefik] Réglez accessLog.fields.headers.names.User-Agent sur keep dans Traefik
        [traefik-json] Réglez accessLog.fields.headers.names.User-Agent sur keep dans Traefik
        [w3c] Ajoutez le champ cs(User-Agent) au log
        [cloudflare] Ajoutez ClientRequestUserAgent à la tâche Logpush
       *[other] Configurez le serveur pour qu’il l’enregistre, comme dans le format "combined", ou indiquez le format de log du serveur
        }.
unusable-no-site = ses lignes ne nomment pas le site. Donnez-le avec --site https://www.exemple.fr.
    .ui = ses lignes ne nomment pas le site. Saisissez l’URL du site.

## Verification

verification-verified = vérifié
verification-fake = faux
verification-unverifiable = invérifiable
proof-listed = l’adresse IP est dans les plages publiées par l’opérateur
proof-block-listed = probablement : l’adresse IP est anonymisée, et tout son bloc est dans les plages de l’opérateur
proof-confirmed = le DNS inverse est { $name }, qui renvoie bien à l’adresse IP
proof-not-listed = l’adresse IP n’est pas dans les plages publiées par l’opérateur
proof-other-name = le DNS inverse n’appartient pas au domaine de l’opérateur
proof-unconfirmed = le DNS inverse est { $name }, qui ne renvoie pas à l’adresse IP
proof-pending = pas encore vérifiée : lancez `epeire logs verify`
    .ui = pas encore vérifiée
proof-not-an-address = le log contient un nom ou une empreinte à la place de l’adresse IP
proof-anonymised = l’adresse IP est anonymisée
proof-own-crawl = la visite provient de l’exploration d’Epeire
proof-no-method = l’opérateur ne publie aucun moyen de vérifier ce robot
proof-private = l’adresse IP est privée, sans doute celle d’un proxy : enregistrez celle du client, ou réimportez le log avec --trusted-proxy
    .ui = l’adresse IP est privée, sans doute celle d’un proxy : enregistrez celle du client, ou réimportez le log en déclarant ce proxy de confiance
proof-proxy = l’adresse IP est celle d’un CDN ou d’un proxy : enregistrez celle du client, ou réimportez le log avec --trusted-proxy
    .ui = l’adresse IP est celle d’un CDN ou d’un proxy : enregistrez celle du client, ou réimportez le log en déclarant ce proxy de confiance
proof-older-than-lists = la visite précède de plus de 180 jours les plages d’adresses IP de l’opérateur
proof-no-list = les plages d’adresses IP de l’opérateur n’ont pas été téléchargées : lancez `epeire bots update`
    .ui = les plages d’adresses IP de l’opérateur n’ont pas été téléchargées
proof-dns-off = seul le DNS peut vérifier ce robot, et il est désactivé
proof-dns-failed = la recherche DNS a échoué : réessayez plus tard avec `epeire logs verify`
    .ui = la recherche DNS a échoué
proof-reverse-only = le DNS inverse est { $name }, ce que cet opérateur ne permet pas de confirmer
update-not-a-list = la réponse n’est pas une liste de plages d’adresses IP
update-done = Listes enregistrées : { $saved }.{ $failed ->
    [0] { "" }
   *[other] { " " }Non téléchargées : { $failed } ({ $names }). Leurs versions précédentes sont gardées. Vérifiez la connexion, puis réessayez.
    }

## Report

logs-others = Autres requêtes, seulement comptées : { $count }. Les logs d’un serveur d’origine ne contiennent pas ce qu’un CDN a servi de son cache.
logs-described = { $bot } : { $hits } visites{ $unverified ->
    [0] , toutes vérifiées
   *[other] , dont { $unverified } invérifiables
    }
logs-bot-heading = == { logs-described } (--bot choisit un autre robot) ==
logs-bot-absent = { $bot } n’a fait aucune requête de ce genre.
logs-no-crawl = Le projet n’a pas d’exploration : les pages indexables ne sont pas connues. Lancez `epeire crawl`.
logs-columns = Visites | Part
logs-page-columns = Visites | Part | Pages | Visitées
section-bots = Robots
section-unverifiable = Pourquoi certaines visites n’ont pas pu être vérifiées
section-fakes = Faux robots, par adresse IP
section-ai = Robots d’IA et assistants, par finalité
section-disobeyed = Robots d’IA sur des URL interdites par robots.txt. (?) signale une visite non vérifiée, ou faite au plus tard un jour après le premier relevé de la règle
section-day = Par jour
section-status = Par code HTTP
section-type = Par type de fichier
section-speed = Par temps de réponse
section-device = Smartphone et ordinateur
section-revisit = Temps entre deux visites d’une page
section-segment = Sections les plus et les moins visitées
section-depth = Pages indexables, par profondeur
section-pagerank = Pages indexables, par PageRank
section-verdict = Par verdict de l’exploration
section-never-fetched = Pages indexables jamais explorées par ce robot ({ $count })
section-orphans = Pages orphelines : explorées par ce robot, mais sans lien depuis le site ({ $count })
replay-columns = Robot | Visites | Requêtes économisées | Pages indexables perdues | Ressources perdues
replay-disobeys = { $bot } ne respecte pas robots.txt : aucune requête n’est économisée.
replay-lost = { $bot } perdrait, entre autres :

## In the audit, inspect and budget

lack-no-logs = Le projet n’a pas de logs serveur. Ajoutez-les avec `epeire logs import`.
    .report = Les logs du serveur n’étaient pas disponibles.
    .ui = Le projet n’a pas de logs serveur. Ajoutez-en dans « { ui-import } ».
lack-no-verified-hits = Ce contrôle nécessite des visites vérifiées, et les logs n’en ont aucune sur ce site. `epeire logs report` en donne la raison.
    .ui = Ce contrôle nécessite des visites vérifiées, et les logs n’en ont aucune sur ce site. La vue « { ui-logs } » en donne la raison.
    .report = Aucune visite de robot des logs n’a pu être vérifiée.
lack-short-logs = Ce contrôle nécessite 30 jours de logs, et le projet en a { $days }.
    .report = Les logs couvrent moins de 30 jours.
lack-logs-before-rules = Les logs doivent couvrir au moins un jour après la première exploration de ce robots.txt. Importez des logs plus récents.
    .report = Les logs sont antérieurs au robots.txt exploré.
chapter-logs = Visites des robots dans les logs
story-hits = Visites du { $first } au { $last } : { $googlebot } de Googlebot{ $unverified ->
    [0] { "" }
   *[other] { " " }(dont { $unverified } invérifiables)
    }, { $bots } de tous les robots.
story-hit = Googlebot, { $time }{ $status ->
    [null] { "" }
   *[other]  : HTTP { $status }
    }
budget-hits = { $n } { $count ->
    [one] visite
   *[other] visites
    } de Googlebot ({ $share }), sur { $urls } URL.
logs-foreign = Visites ignorées, car elles concernent d’autres hôtes que ceux de l’exploration : { $count }. Si elles appartiennent à ce site, réimportez les logs avec le bon --site.
    .ui = Visites ignorées, car elles concernent d’autres hôtes que ceux de l’exploration : { $count }. Si elles appartiennent à ce site, réimportez les logs avec la bonne URL de site.
logs-few-agents = { $without_agent } requêtes n’ont pas de User-Agent : un robot y passerait inaperçu.
unusable-other-archive = les fichiers xz, 7z et RAR ne sont pas lus. Décompressez-le d’abord.
lack-no-bot-hits = Les logs ne contiennent aucune visite de moteur de recherche sur les pages de ce site. Consultez `epeire logs report`.
    .ui = Les logs ne contiennent aucune visite de moteur de recherche sur les pages de ce site. Consultez « { ui-logs } ».
    .report = Les logs ne contiennent aucune visite de moteur de recherche sur les pages de ce site.
story-visits = Visites d’internautes dans les logs : { $search } depuis les moteurs de recherche, { $ai } depuis les assistants d’IA.
logs-some-unverified = { $unverified ->
    [0] { "" }
   *[other] { " " }Visites invérifiables, mais comptées : { $unverified }.
    }
logs-unverified = Visites invérifiables, mais comptées : { $count }. Certaines peuvent venir d’un faux robot.
caveat-unverified-hits = { $count } des { $total } visites de Googlebot sur les URL explorées n’ont pas pu être vérifiées. Elles sont comptées, et certaines peuvent venir d’un faux robot. `epeire logs report` en donne la raison.
    .ui = { $count } des { $total } visites de Googlebot sur les URL explorées n’ont pas pu être vérifiées. Elles sont comptées, et certaines peuvent venir d’un faux robot.
    .report = Des visites de Googlebot n’ont pas pu être vérifiées dans les logs. Elles sont comptées, et certaines peuvent venir d’un faux robot.
proof-stale-list = les plages de l’opérateur ont été téléchargées { $days ->
    [null] plus de 30
   *[other] { $days }
    } jours avant la visite, et l’adresse IP peut y manquer : lancez `epeire bots update`, puis `epeire logs verify`
    .ui = les plages de l’opérateur ont été téléchargées { $days ->
        [null] plus de 30
       *[other] { $days }
        } jours avant la visite, et l’adresse IP peut y manquer
proof-same-operator = l’adresse IP est celle de l’opérateur, mais publiée pour un autre de ses robots

## Formats that are read by names, and those of platforms

layout-vercel = Vercel
layout-netlify = Netlify
layout-fastly = Fastly
layout-azure = Azure
layout-bunny = Bunny
layout-kinsta = Kinsta
layout-nginx-proxy-manager = Nginx Proxy Manager
layout-csv = CSV
skip-ambiguous-date = sa date peut commencer par le jour ou par le mois
skip-internal = requête interne de la plateforme, ou second enregistrement d’une même requête
log-field-time = l’heure
log-field-url = l’URL
log-field-user-agent = le User-Agent
log-field-ip = l’adresse IP du client
log-field-status = le code HTTP
logs-missing-fields = aucune clé ni colonne n’a de nom connu pour { $fields }. Les noms trouvés sont : { $keys }.
logs-incomplete = Les visites sont incomplètes : { $missing } Ajoutez ou renommez ce champ, puis réimportez le log.
unusable-missing-fields = { $missing } Ajoutez ou renommez ce champ. Les noms usuels sont time, url, user_agent, ip et status.
unusable-ambiguous-dates = ses dates peuvent commencer par le jour ou par le mois. Enregistrez-les sous la forme 2026-09-15 10:00:00.
unusable-zip-too-large = c’est un zip de plus de { $megabytes } Mo, reçu sur l’entrée standard ou contenu dans une autre archive. Donnez-le comme un fichier à part.
    .ui = c’est un zip de plus de { $megabytes } Mo, contenu dans une autre archive. Envoyez-le comme un fichier à part.

## The list of imports

logs-corrected = Ces lignes avaient été lues avec d’autres options. Cet import ({ $corrected }) est remplacé.
logs-other-site = { $site } ne correspond à aucun des hôtes explorés dans le projet, comme { $crawled }. Ses visites sont exclues des rapports, et ce site n’est pas mémorisé. Si c’est une erreur, réimportez les logs avec le bon site.
logs-earlier-imports = Logs importés par une version précédente
logs-no-such-import = Le projet n’a pas d’import de logs numéro { $id }. `epeire logs list` en donne la liste.
    .ui = Le projet n’a pas d’import de logs numéro { $id }.
logs-removed = Import { $id } supprimé : { $file }
ui-log-imports = Logs importés
ui-log-imports-help = Une requête présente dans plusieurs logs ne compte qu’une fois. Pour corriger un log, réimportez-le avec les bons réglages.
ui-log-import-columns = Fichier | Période | #Requêtes | #Visites de robots | Action

## Lists of URLs

error-not-a-status = attendu : un code comme 404, une classe comme 4xx, "errors" ou "redirects"
logs-url-totals = { $hits ->
    [one] { $hits } visite
   *[other] { $hits } visites
    } sur { $urls } URL{ $unverified ->
    [0] { "" }
   *[other] , dont { $unverified } invérifiables
    }
logs-url-columns = Visites | Robot | Code | Première | Dernière | Classe | URL
section-class = Répartition des visites
ui-hits-by-class = Répartition des visites
ui-log-urls = URL par nombre de visites
ui-log-url-columns = URL | #Visites | Robot | Code HTTP | Classe | Première visite | Dernière visite
ui-log-any = Tous
ui-log-class = Classe
ui-log-contains = L’URL contient
ui-log-pattern = Motif d’URL
ui-log-waste-only = Gaspillage seulement
ui-log-status = { $status ->
    [errors] Erreurs
    [redirects] Redirections
   *[other] { $status }
    }

## Visits from search engines and assistants

channel-search = moteurs de recherche
channel-ai = assistants d’IA
column-search_visits = Visites depuis les moteurs
column-ai_visits = Visites depuis les assistants d’IA
ui-visits = Internautes venus des moteurs de recherche et des assistants d’IA
logs-visit-totals = Visites depuis les moteurs de recherche : { $search }. Depuis les assistants d’IA : { $ai }.
logs-visit-columns = Visites | Part
section-referrers = Visites d’internautes, par moteur ou assistant
section-visit-day = Visites d’internautes, par jour
section-operator-crawls = Visites des robots d’IA, par opérateur
section-operator-visits = Visites depuis les assistants d’IA, par opérateur
section-active = Pages indexables, explorées ou non, et actives ou non. Une page active a reçu une visite depuis un moteur de recherche
ui-active-pages = Pages indexables : explorées par { $bot }, et actives en SEO
activity-crawled-active = Explorées, avec des visites SEO
activity-crawled-inactive = Explorées, sans visite SEO
activity-uncrawled-active = Non explorées, avec des visites SEO
activity-uncrawled-inactive = Non explorées, sans visite SEO
ui-operators = Opérateurs d’IA : ce que leurs robots explorent, et les internautes qu’ils envoient
logs-operator-columns = Requêtes des robots | Internautes | Opérateur
ui-operator-columns = Opérateur | #Requêtes des robots | #Visites d’internautes | #Requêtes par visite
logs-operators-note = Les applications omettent souvent le référent : le nombre de visites est un minimum. Gemini et Copilot s’appuient aussi sur Googlebot et bingbot, dont les requêtes ne sont pas comptées ici.
