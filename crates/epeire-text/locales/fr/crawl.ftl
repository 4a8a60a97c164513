## While a crawl runs
crawl-inherited = Réglages repris de { $path } : { $settings } (--unset NOM en retire un)
    .ui = Les réglages enregistrés dans { $path } s’appliquent.
crawl-secret-parameter = Le paramètre { $name } de l’URL de départ ressemble à un secret. Epeire l’envoie avec chaque requête à ce site, et le retire des résultats. Indiquez-le de nouveau à chaque exploration.
crawl-over-http = HTTPS ne répond pas, l’exploration part donc de { $url }
inspect-secret-parameter = Le paramètre { $name } ressemble à un secret. Epeire l’envoie à ce site, et le retire des résultats.
proxy-from-environment = Les requêtes passent par le proxy { $address }, indiqué par { $variable }. NO_PROXY liste les hôtes à joindre sans lui.
error-secrets-over-http = L’adresse n’a pas de protocole, et le site n’a été joint qu’en HTTP, où un mot de passe, un cookie, un en-tête ou un jeton circule en clair. Aucun n’a été envoyé. Si c’est voulu, saisissez l’adresse avec http://, comme dans { $origin }
crawl-resuming = Reprise de l’exploration commencée le { $started }.
settings-comment = `epeire crawl` reprend ces réglages. Chacun porte le nom de son option ; une option l’emporte, et s’enregistre ici.
progress = { $fetched ->
        [one] { $fetched } explorée
       *[other] { $fetched } explorées
    }, { $queued } en attente, { $rate } URL/s{ $braking ->
        [true] { " " }(ralenti pour ménager le serveur)
       *[other] { "" }
    }
progress-analysing = Analyse de l’exploration
progress-time-left = { $progress }, encore au moins { $time }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days = { $count } jours
crawl-long-by-pace = À ce rythme, l’exploration durera encore au moins { $time }. Si le serveur le supporte, arrêtez-la par Ctrl-C et relancez-la avec --pace max --rate 30 : elle reprendra où elle en est.
    .ui = À ce rythme, l’exploration durera encore au moins { $time }. Si le serveur le supporte, arrêtez-la et reprenez-la à un rythme plus rapide.
crawl-long-by-rate = Avec --rate { $rate }, l’exploration durera encore au moins { $time }. Si le serveur le supporte, arrêtez-la par Ctrl-C et relancez-la avec un --rate plus élevé : elle reprendra où elle en est.
    .ui = À { $rate } requêtes par seconde, l’exploration durera encore au moins { $time }. Si le serveur le supporte, arrêtez-la et reprenez-la avec une limite plus élevée.
notice-adopted = L’URL de départ redirige vers { $url }. C’est le même site, l’exploration s’y poursuit donc.
notice-retrying-robots = { $url } : { $failure }. Nouveaux essais pendant environ 15 s.
notice-went-down = { $host } ne répond plus normalement ({ $failure }). Attente d’une minute au plus.
notice-headers-changed = Les en-têtes de { $url } ont changé sans que son ETag ou sa date change. Une réponse 304 pourrait masquer un tel changement : toutes les URL sont donc retéléchargées.
notice-came-back = { $host } répond de nouveau. Les URL qui ont échoué entre-temps seront redemandées.

## Why a crawl is left unfinished
stop-interrupted = Interrompu. La progression est enregistrée : relancez la même commande pour reprendre.
    .ui = Interrompu. La progression est enregistrée, et l’exploration peut être reprise.
stop-robots-unreachable = { $origin }/robots.txt n’a pas pu être lu ({ $failure }). Sans lui, Googlebot n’y explore rien, et Epeire non plus.
error-robots-challenged = { $origin }/robots.txt a renvoyé { $failure }. Sans ses règles, Epeire ne peut pas savoir quelles pages peuvent être explorées.
stop-site-down = { $host } est en panne, ou bloque Epeire ({ $failure }). Les URL restantes ne sont pas comptées comme cassées.
stop-start-refused = Aucune page n’a pu être lue : { $url } a renvoyé { $failure }.
stop-start-leaves-site = { $url } redirige vers un autre site, { $target }. Pour explorer celui-ci, donnez-le comme URL de départ.
advice-dns = Vérifiez l’orthographe de l’URL et la connexion de cet ordinateur.
advice-tls = Vérifiez que le site répond en HTTPS sur ce port.
advice-certificate = Pour faire confiance à un certificat auto-signé ou à une autorité privée, donnez son fichier à --ca-cert. Pour continuer sans vérifier le certificat, indiquez --insecure.
    .ui = Corrigez le certificat du site, ou relancez l’exploration avec « { ui-setting-insecure } ».
advice-ciphers = Epeire a besoin de TLS 1.3, ou de TLS 1.2 avec ECDHE et AES-GCM ou ChaCha20. Activez l’un des deux sur le serveur. Les navigateurs et Googlebot acceptent peut-être des suites plus anciennes.
advice-check-proxy = Vérifiez l’adresse du proxy. S’il vient de l’environnement, NO_PROXY liste les hôtes à joindre sans lui.
no-connection = Epeire n’a pas pu se connecter à { $origin } ({ $failure }). Cela ne dit pas ce qu’obtient Googlebot.
advice-timeout = Relancez la même commande pour continuer, avec un --timeout plus long si le site est seulement lent.
    .ui = Reprenez l’exploration quand le site répondra plus vite.
advice-password = Le site demande un mot de passe : indiquez --basic-auth UTILISATEUR:MOT_DE_PASSE. Le mot de passe n’est jamais enregistré, et n’est envoyé qu’au protocole, à l’hôte et au port de l’URL de départ. Si l’URL de départ portait un jeton, indiquez-la de nouveau avec son jeton.
    .ui = Le site demande un mot de passe : saisissez-le dans « { ui-setting-basic-auth } ». Le mot de passe n’est jamais enregistré, et n’est envoyé qu’au protocole, à l’hôte et au port de l’URL de départ.
advice-firewall = Un pare-feu bloque peut-être Epeire, sans forcément bloquer Googlebot. Autorisez l’adresse IP de cet ordinateur ou baissez --rate, puis relancez la même commande pour reprendre.
    .ui = Un pare-feu bloque peut-être Epeire, sans forcément bloquer Googlebot. Autorisez l’adresse IP de cet ordinateur ou baissez « { ui-setting-rate } », puis reprenez l’exploration.
advice-later = Quand le site répondra, relancez la même commande pour continuer.
    .ui = Quand le site répondra, reprenez l’exploration.

## The summary
summary-title = Exploration de { $start }{ $more ->
        [0] { "" }
        [one] { " " }et 1 autre
       *[other] { " " }et { $more } autres
    } en tant que { $bot } : { $state ->
        [complete] complète
        [incomplete] incomplète
       *[other] inachevée
    }
summary-pages = Pages
summary-resources = Ressources
summary-total = Total
summary-gap = { $count ->
        [one] 1 URL n’a pas été explorée
       *[other] { $count } URL n’ont pas été explorées
    } : { $reason }
summary-next = Ensuite :
next-resume = Poursuivre l’exploration
next-why = Pourquoi les autres pages ne sont pas indexables, et quelles pages pointent vers elles
next-export = Chaque URL avec son verdict, pour un tableur
note-start = URL de départ { $url } : { $reason }
note-more = … et { $count } de plus, du même type
note-skipped = { $total ->
        [one] 1 URL a été ignorée
       *[other] { $total } URL ont été ignorées
    }. Raison principale, pour { $count } : { $reason }
note-pages-failed = { $count ->
        [one] 1 page est en erreur ou n’a pas pu être lue en entier, { $example }. Les pages vers lesquelles elle est seule à pointer
       *[other] { $count } pages sont en erreur ou n’ont pas pu être lues en entier, par exemple { $example }. Les pages vers lesquelles elles sont seules à pointer
    } n’ont pas été trouvées.
note-sitemaps-failed = { $count ->
        [one] 1 sitemap est en erreur. Les pages qu’il est seul
       *[other] { $count } sitemaps sont en erreur. Les pages qu’ils sont seuls
    } à lister n’ont pas été trouvées.
note-listed-outside = { $count ->
        [one] 1 URL des sitemaps est
       *[other] { $count } URL des sitemaps sont
    } sur un autre hôte, hors du périmètre, par exemple { $example }
note-robots = { $origin }/robots.txt : { $robots }
note-sitemaps = { $count ->
        [one] 1 sitemap lu
       *[other] { $count } sitemaps lus
    }, avec { $entries } URL
note-no-sitemap = Aucun sitemap dans le robots.txt ni à /sitemap.xml (indiquez son URL avec --sitemap)
    .ui = Aucun sitemap dans le robots.txt ni à /sitemap.xml
note-sitemap-failed = Le sitemap { $url } n’a pas pu être lu : { $sitemap }
note-sitemap-defect = Sitemap { $url } : { $defect }
note-more-sitemap-faults = { $count ->
        [one] 1 autre problème de sitemap
       *[other] { $count } autres problèmes de sitemap
    } : `epeire sitemap list` les montre tous
    .ui = { $count ->
            [one] 1 autre problème de sitemap
           *[other] { $count } autres problèmes de sitemap
        }
note-sitemaps-unread = { $count ->
        [one] 1 sitemap n’a pas été lu
       *[other] { $count } sitemaps n’ont pas été lus
    }, la limite étant atteinte
note-outdated-facts = Le contenu de { $count } URL n’a pas été vérifié, par exemple { $example } : une autre version d’Epeire n’a pas gardé toute la réponse. Relancez l’exploration.
note-cut = { $count ->
        [one] 1 document est tronqué
       *[other] { $count } documents sont tronqués
    } à la limite de taille de Googlebot (2 Mo, ou 64 Mo pour un PDF), par exemple { $example }
sitemap-bad-dates = Sitemap { $url } : { $count ->
        [one] 1 lastmod n’est pas une date
       *[other] { $count } lastmod ne sont pas des dates
    } W3C (2026-09-15 ou 2026-09-15T08:00:00Z), par exemple « { $example } »
notice-crawl-delay = { $origin }/robots.txt impose un Crawl-delay : une requête toutes les { $seconds } s.
note-draft = Cette exploration utilise le brouillon { $name }, et non le robots.txt du site.
note-robots-ignored = Cette exploration ignore robots.txt (--ignore-robots) : les URL bloquées ont été explorées, et gardent leur verdict.
    .ui = Cette exploration ignore robots.txt : les URL bloquées ont été explorées, et gardent leur verdict.

## Lists, recrawls, traps and outbound links
advice-proxy = Le proxy demande un mot de passe, qui n’est jamais enregistré : donnez --proxy http://UTILISATEUR:MOT_DE_PASSE@HÔTE:PORT.
    .ui = Le proxy demande un mot de passe, qui n’est jamais enregistré. Lancez cette exploration en ligne de commande.
crawl-other-site = La dernière exploration de { $project } partait de { $before }. Elle est conservée, et les tables montreront la nouvelle.
crawl-watching = Prochaine exploration à { $time }. Ctrl-C arrête la surveillance.
list-secrets = La liste a plusieurs sites, et le mot de passe, les cookies ou les en-têtes ne doivent pas être envoyés à tous. Indiquez les sites qui peuvent les recevoir : epeire crawl https://preprod.exemple.fr --list FICHIER
    .ui = La liste contient plusieurs sites, et le mot de passe ne doit pas être envoyé à tous. Contrôlez un site à la fois.
summary-list-title = Contrôle de la liste { $list } en tant que { $bot } : { $state ->
        [complete] complet
        [incomplete] incomplet
       *[other] inachevé
    }
next-list = L’URL finale de chaque URL de la liste
next-external = Chaque lien externe, avec son résultat
next-history = Ce qui a changé
note-trap = Piège à robots, exploration plafonnée : { $kind ->
        [calendar] un calendrier
        [growing-path] un chemin qui s’allonge
        [facets] une navigation à facettes
        [session-id] un identifiant de session
       *[other] des quasi-doublons
    } sur { $pattern }, avec { $skipped ->
        [one] 1 URL connue ignorée
       *[other] { $skipped } URL connues ignorées
    }. Son lien d’entrée est { $entry }{ $found_on ->
        [null] { "" }
       *[other] , sur { $found_on }
    }
note-more-traps = { $count ->
        [one] 1 autre piège
       *[other] { $count } autres pièges
    } : `epeire export traps` les liste tous
    .ui = { $count ->
            [one] 1 autre piège
           *[other] { $count } autres pièges
        }
note-bad-canonicals = Google peut ignorer l’URL canonique de { $count ->
        [one] 1 page
       *[other] { $count } pages
    }. Pour l’une d’elles, { $reason }
note-history = Depuis l’exploration précédente : { $new ->
        [one] { $new } nouvelle
       *[other] { $new } nouvelles
    }, { $changed ->
        [one] { $changed } modifiée
       *[other] { $changed } modifiées
    }, { $unchanged ->
        [one] { $unchanged } inchangée
       *[other] { $unchanged } inchangées
    }, { $gone ->
        [one] { $gone } disparue
       *[other] { $gone } disparues
    }{ $not_modified ->
        [0] { "" }
       *[other] { " " }(réponses 304 : { $not_modified })
    }
note-carried = { $fetched ->
        [one] { $fetched } URL explorée
       *[other] { $fetched } URL explorées
    }, et { $carried ->
        [one] { $carried } reprise
       *[other] { $carried } reprises
    } de l’exploration précédente
note-outbound = Liens externes : { $ok ->
        [one] { $ok } valide
       *[other] { $ok } valides
    }, { $unverified ->
        [one] { $unverified } non vérifié
       *[other] { $unverified } non vérifiés
    }, { $broken ->
        [one] { $broken } cassé
       *[other] { $broken } cassés
    }{ $example ->
        [null] { "" }
       *[other] , par exemple { $example }
    }
note-alternates-unchecked = { $lack }
note-outbound-unchecked = { $count ->
        [one] 1 lien externe n’a pas été contrôlé
       *[other] { $count } liens externes n’ont pas été contrôlés
    }
schedule-total = À revisiter maintenant : { $due } URL sur { $total } ({ $shown } affichées ; --limit N). `epeire crawl --due` les explore.
next-nofollow = Si c’est un site de préproduction, suivre ses liens nofollow
notice-paused = { $host } demande une pause de { $asked } s (Retry-After). Attente de { $seconds } s.
note-copies = { $count ->
        [one] 1 page est le doublon exact
       *[other] { $count } pages sont des doublons exacts
    } { $clusters ->
        [one] d’une autre
       *[other] de { $clusters } autres
    }.
note-look-alikes = { $count ->
        [one] 1 page est un quasi-doublon
       *[other] { $count } pages sont des quasi-doublons
    } { $clusters ->
        [one] d’une autre
       *[other] de { $clusters } autres
    } (90 % de similarité ou plus). Les quasi-doublons restent indexables.
note-no404 = Le site répond par une page, et non par une 404, à une URL qui n’existe pas : { $decoy }
next-duplicates = Les doublons, regroupés par canonique

## What a reader must know of a crawl

caveat-later-failed = Ces résultats ne sont plus à jour : l’exploration du { $time } a échoué. { $stop }
caveat-later-unfinished = L’exploration du { $time } est inachevée : ces résultats sont ceux d’une exploration précédente.
caveat-later-elsewhere = L’exploration de { $start } ({ $time }) est inachevée ou son URL de départ n’a donné aucune page : ces résultats sont ceux d’une exploration précédente.
caveat-failed = Cette exploration a échoué : ces résultats sont partiels. { $stop }
caveat-unfinished = Cette exploration est inachevée : ces résultats sont partiels. `epeire crawl` la reprend.
    .ui = Cette exploration est inachevée : voici ses résultats partiels.
caveat-limit = Cette exploration ne couvre qu’une partie du site. { $count ->
    [one] 1 URL n’a pas été explorée
   *[other] { $count } URL n’ont pas été explorées
    } : { $reason }.
caveat-list = Ces résultats portent sur la liste { $name }, et non sur tout le site. Pour lire l’exploration du site, ajoutez --crawl site.
    .ui = Ces résultats portent sur la liste { $name }, et non sur tout le site.
caveat-draft = { note-draft }
caveat-robots-ignored = { note-robots-ignored }
    .ui = Cette exploration ignore robots.txt : les URL bloquées ont été explorées et gardent leur verdict.
caveat-secrets = Cette exploration a envoyé un mot de passe, un cookie, un en-tête ou un jeton que Googlebot n’a pas. Elle ne dit pas si Googlebot a accès au site.
caveat-stale = Le projet ne peut pas être modifié pour l’instant : ces résultats suivent les réglages de son dernier audit.
caveat-no-verdicts = Cette exploration n’a pas encore de verdicts, et le projet est occupé ou en lecture seule. Voici les lignes déjà enregistrées.
crawl-spared = { $count ->
    [one] L’exploration { $crawls } est conservée
   *[other] Les explorations { $crawls } sont conservées
    } au-delà du nombre demandé : aucune exploration plus récente n’a couvert autant de ce site.
inspect-other-crawl = { $is_earlier ->
    [true] La dernière exploration du site ne mène plus à cette URL, vue pour la dernière fois dans l’exploration { $crawl } :
   *[other] La dernière exploration du site ne contient pas cette URL, vue depuis dans l’exploration { $crawl } :
    }
