## Clics

ui-clicks = { $n } { $count ->
    [one] clic
   *[other] clics
    }
clicks-at-stake = { $n } { $count ->
    [one] clic
   *[other] clics
    } en jeu sur un total de { $total } : { $urls ->
    [one] 1 URL qui reçoit des clics présente
   *[other] { $urls } URL qui reçoivent des clics présentent
    } une erreur.{ $is_filtered ->
    [true] { " " }L’export étant filtré, ce n’est qu’une partie des clics.
   *[other] { "" }
    }
ui-see-at-stake = Voir les URL
report-order-by-clicks = Selon l’enjeu : la gravité, puis les clics des pages concernées, puis leur part et leur importance.

## Le rapport de trafic

about-traffic-report = Suivre les pages de la découverte au clic, et comparer les verdicts à ceux de Google
example-traffic-report = epeire traffic report --step indexed --outcome missed
help-traffic-report-step = Lister les URL d’une étape de l’entonnoir
help-traffic-report-outcome = Les URL qui atteignent l’étape (par défaut), qui ne l’atteignent pas, ou pour lesquelles elle est inconnue
help-traffic-report-segment = Seulement les URL de ce segment
ui-traffic = Trafic
ui-traffic-invitation = Les exports de la Search Console indiquent quelles pages Google a indexées et affichées, et lesquelles reçoivent des clics. Les constats sont alors classés selon leurs clics.
report-traffic = Indexation et trafic
clicks-source = Les clics proviennent de { $name }{ $first ->
    [null] , qui n’indique pas de dates.
   *[other] , du { $first } au { $last }.
    }{ $total ->
    [null] { "" }
   *[other] { " " }Total des pages listées : { $total }.
    }
clicks-filtered = Cet export est filtré ({ $filters }) : il ne représente pas tout le site.
clicks-cut = Cet export ne liste peut-être pas toutes les pages : les chiffres d’une page absente sont inconnus.
clicks-unmatched = { $count ->
    [one] 1 URL importée est absente
   *[other] { $n } URL importées sont absentes
    } de cette exploration. Clics correspondants : { $clicks }.
traffic-needs-crawl = Explorez le site pour voir l’entonnoir, et les clics à côté de chaque verdict.
funnel-title = De la découverte au clic
funnel-by-segment = Par segment
funnel-columns = Étape | Identifiant | #Pages | #Écartées | #Sans donnée
    .ui = Étape | Part des pages connues | #Pages | #Écartées | #Sans donnée
funnel-segment-columns = Segment | #Connues | #Explorables | #Indexables | #Googlebot | #Indexées | #Affichées | #Cliquées | #Clics
funnel-help = Les quatre dernières étapes se comptent chacune parmi les pages indexables. Une page affichée par Google compte comme indexée. « ≥ » signale un minimum, car certaines pages sont sans donnée.
funnel-next = Pour lister les URL d’une étape : epeire traffic report --step indexed --outcome missed
step-known = Connues
step-crawlable = Explorables
step-indexable = Indexables
step-fetched = Explorées par Googlebot
step-indexed = Indexées
step-shown = Affichées dans les résultats
step-clicked = Cliquées
step-needs = { $step ->
    [fetched] Il faut des logs serveur avec des visites vérifiées
    [indexed] Il faut les pages indexées de la Search Console, ou son export Performances
    [shown] Il faut un export Performances complet
    [clicked] Il faut un export Performances complet
   *[other] Il faut une exploration qui lise les pages
    }
step-unknown = Aucune donnée pour l’étape « { $step } ». { step-needs }.
comparison-title = Verdict d’Epeire et état selon Google
comparison-columns = Epeire | Google | Comparaison | #Pages | #Modifiées depuis
comparison-help = L’état selon Google date de sa dernière exploration de la page. « Modifiées depuis » compte les pages qu’Epeire a vues changer après ce jour, ce qui demande deux explorations.
agreement-agrees = Identique
agreement-differs = Différent
agreement-left-out = Non retenue par Google
agreement-not-compared = Non comparable
clicked-pages = Pages les plus cliquées
clicked-page-columns = URL | Verdict | #Clics | #Impressions | #Position
clicked-queries = Requêtes les plus cliquées
clicked-query-columns = Requête | #Clics | #Impressions | #Position
ui-all-clicked = Toutes les URL avec des clics
column-google_indexed = Indexée par Google
column-changed_since_google = Modifiée depuis le passage de Google

## L’inspection d’une URL

chapter-traffic = Indexation et trafic
chapter-clues = Pourquoi Google a pu l’écarter
chapter-queries = Requêtes
story-traffic = Clics : { $clicks }. Impressions : { $impressions }.{ $position ->
    [null] { "" }
   *[other] { " " }Position moyenne : { $position }.
    }{ $first ->
    [null] { "" }
   *[other] { " " }Du { $first } au { $last }.
    }{ $is_partial ->
    [true] { " " }L’export étant filtré, ce n’est qu’une partie des chiffres de la page.
   *[other] { "" }
    }
story-traffic-unknown = Les clics sont inconnus : l’export ne liste pas toutes les pages, et celle-ci n’y figure pas.
story-previous-clicks = Clics de la période précédente : { $clicks }.
story-ai-impressions = Impressions dans les fonctionnalités d’IA de Google : { $count }.
story-sessions = Sessions : { $count }.
story-backlinks = Liens venus d’autres sites : { $count }.
story-google-status = État selon Google au { $last } : { $google }.
story-google-crawl = Google a exploré la page pour la dernière fois le { $last }.{ $has_changed ->
    [true] { " " }Epeire a vu la page changer depuis.
   *[other] { "" }
    }
story-google-canonical = L’URL canonique choisie par Google est { $url }
story-clues = Ce sont des indices, et non des causes : Google ne dit pas pourquoi il écarte une page.
story-no-clue = L’exploration ne donne aucun indice, et Google ne dit pas pourquoi il écarte une page.
story-clue-duplicate = Le texte principal est similaire à { $percent } % à celui de { $url }
story-clue-deep = La page est à { $depth } clics de la page de départ.
story-clue-inlinks = { $count ->
    [0] Aucune page ne pointe vers cette URL.
   *[other] Une seule page pointe vers cette URL.
    }
story-clue-never-fetched = Googlebot n’a pas exploré la page en { $days ->
    [one] { $days } jour
   *[other] { $days } jours
    } de logs.
story-clue-script-text = { $count } mots de la page n’apparaissent qu’après l’exécution de ses scripts.
story-clue-short = Le texte principal ne compte que { $count ->
    [one] { $count } mot
   *[other] { $count } mots
    }{ $is_scripted ->
    [true] , avant des scripts qui n’ont pas été exécutés.
   *[other] .
    }
story-clue-unlisted = La page ne figure dans aucun sitemap.
story-query = « { $query } » : clics { $clicks }, impressions { $impressions }{ $position ->
    [null] { "" }
   *[other] , position { $position }
    }

## Contrôles

family-traffic = Search Console et backlinks
lack-no-traffic = Le projet n’a pas de données de la Search Console. Ajoutez-les avec `epeire traffic import`.
    .ui = Le projet n’a pas de données de la Search Console. Ajoutez-en dans « { ui-traffic-import } ».
    .report = Les données de la Search Console n’étaient pas disponibles.
lack-no-clicks = Aucun export des clics par page n’a été importé, comme le rapport Performances de la Search Console.
lack-no-google-status = L’état des URL selon Google n’a pas été importé. Il figure dans le détail de chaque motif du rapport Indexation des pages, et dans l’inspection d’URL.
lack-no-backlinks = Aucun export de backlinks n’a été importé.
lack-no-previous-period = Il n’y a pas de période antérieure à comparer. Il faut un export comparatif, ou deux exports de même durée qui ne se chevauchent pas.
lack-no-page-queries = Les requêtes ne sont pas connues page par page. Seuls l’API de la Search Console et son export BigQuery les donnent.
lack-traffic-not-crawled = { $count ->
    [one] 1 URL importée n’a pas été contrôlée, faute d’avoir été explorée
   *[other] { $count } URL importées n’ont pas été contrôlées, faute d’avoir été explorées
    }. La prochaine exploration les inclura, dans son périmètre et ses limites.
lack-clicks-unknown = L’export est tronqué ou filtré, et ne donne pas les clics { $count ->
    [one] d’une page cassée, bloquée ou en noindex
   *[other] de { $count } pages cassées, bloquées ou en noindex
    }.
lack-google-status-unknown = L’état selon Google est inconnu pour { $count ->
    [one] 1 page indexable
   *[other] { $count } pages indexables
    }.

check-traffic-not-indexable = Page avec des clics devenue non indexable
found-traffic-not-indexable = L’URL a reçu { $clicks ->
    [one] 1 clic
   *[other] { $clicks } clics
    } depuis la recherche, et { $target ->
    [null] n’est pas indexable
   *[other] redirige vers { $target }, qui n’est pas indexable
    } : { $reason }
impact-traffic-not-indexable = Une page cassée, bloquée ou en noindex perd sa place dans les résultats de recherche, et ses clics avec elle.
remedy-traffic-not-indexable = Rétablissez la page, levez le blocage ou le noindex, ou redirigez l’URL de façon permanente vers la page la plus proche.

check-not-indexed-by-google = Page indexable non indexée par Google
found-not-indexed-by-google = La page est indexable, et Google indique « { $google } ».{ $last_crawl ->
    [null] { "" }
   *[other] { " " }Sa dernière exploration par Google date du { $last_crawl }.
    }{ $has_changed ->
    [true] { " " }La page a changé depuis.
   *[other] { "" }
    }
impact-not-indexed-by-google = La page ne peut pas apparaître dans les résultats de Google, qui n’indexe pas toutes les pages éligibles.
remedy-not-indexed-by-google = Cherchez des indices dans l’inspection de l’URL. Donnez à la page un contenu original et davantage de liens internes, puis demandez son indexation dans la Search Console.

check-google-chose-other-canonical = Google a choisi une autre URL canonique
found-google-chose-other-canonical = Le site demande l’indexation de { $wanted }, et Google a choisi { $chosen ->
    [null] une autre URL, qu’indique l’inspection d’URL.
   *[other] { $chosen }.
    }{ $has_changed ->
    [true] { " " }La page a changé depuis le passage de Google.
   *[other] { "" }
    }
impact-google-chose-other-canonical = Google considère la page comme un doublon, et affiche une autre URL à sa place.
remedy-google-chose-other-canonical = Différenciez les pages, ou faites en sorte que la balise canonique, les liens internes, le sitemap et les redirections désignent tous la même URL.

check-backlink-to-broken-page = Backlinks vers une page cassée
found-backlink-to-broken-page = { $count ->
    [one] 1 lien d’un autre site mène
   *[other] { $count } liens d’autres sites mènent
    } à cette URL, qui { $target ->
    [null] est cassée
   *[other] redirige vers la page cassée { $target }
    } : { $reason }
impact-backlink-to-broken-page = Les visiteurs venus d’autres sites rencontrent une erreur, et ces liens ne profitent plus au classement du site.
remedy-backlink-to-broken-page = Redirigez l’URL de façon permanente vers la page la plus proche, ou rétablissez la page.

check-traffic-drop = Page en perte de clics
found-traffic-drop = Les clics sont passés de { $before } à { $after }{ $follows_site ->
    [true] , à peu près comme sur le reste du site.
   *[other] .
    }{ $former_url ->
    [null] { "" }
   *[other] { " " }Ces chiffres comprennent les clics de { $former_url }, qui mène à cette page.
    } { $since ->
    [null] Aucune exploration antérieure ne montre l’état précédent de la page.
   *[other] { $change_count ->
        [0] Aucun changement n’a été relevé depuis l’exploration du { $since }.
       *[other] Depuis l’exploration du { $since } : { $changes }.
    }
    }{ $reason ->
    [null] { "" }
   *[other] { " " }La page n’est pas indexable aujourd’hui : { $reason }
    }
impact-traffic-drop = La page attire beaucoup moins de visiteurs que pendant la période précédente. Une modification de la page, la saison ou un concurrent peuvent en être la cause.
remedy-traffic-drop = Comparez les requêtes et les positions des deux périodes dans la Search Console, et examinez ce qui a changé sur la page.
changes-verdict = son verdict a changé (avant : { $reason })
changes-title = son titre a changé{ $title ->
    [null] { "" }
   *[other] { " " }(avant : « { $title } »)
    }
changes-canonical = son URL canonique a changé
changes-words = son texte principal est passé de { $before } à { $after } mots
changes-content = son contenu a changé
changes-inlinks = ses liens entrants sont passés de { $before } à { $after }

check-query-cannibalisation = Pages en concurrence sur une requête
found-query-cannibalisation = La page obtient { $percent } % des { $impressions } impressions de « { $query } », en concurrence avec { $other }.{ $more ->
    [0] { "" }
    [one] { " " }Ces deux pages se partagent 1 autre requête.
   *[other] { " " }Ces deux pages se partagent { $more } autres requêtes.
    }
impact-query-cannibalisation = Deux pages qui répondent au même besoin se partagent les liens, et chacune peut être moins bien classée qu’une page unique.
remedy-query-cannibalisation = Si les deux pages répondent au même besoin, fusionnez-les et redirigez l’une vers l’autre. Sinon, distinguez mieux leurs titres et leurs textes.

## Les états selon Google

google-indexed = Indexée
google-indexed-though-blocked = Indexée malgré le blocage par robots.txt
google-indexed-without-content = Indexée sans contenu
google-crawled-not-indexed = Explorée, actuellement non indexée
google-discovered-not-indexed = Détectée, actuellement non indexée
google-unknown-to-google = Inconnue de Google
google-other-canonical = Page en double, Google a choisi une autre URL canonique
google-duplicate = Page en double sans URL canonique sélectionnée
google-alternate-canonical = Autre page avec balise canonique correcte
google-soft-404 = Soft 404
google-noindex = Exclue par la balise noindex
google-redirect = Page avec redirection
google-redirect-error = Erreur liée à des redirections
google-other-4xx = Bloquée par une autre erreur 4xx
google-not-found = Introuvable (404)
google-forbidden = Accès interdit (403)
google-unauthorized = Demande non autorisée (401)
google-server-error = Erreur serveur (5xx)
google-blocked-by-robots = Bloquée par robots.txt
google-not-indexed = Non indexée
