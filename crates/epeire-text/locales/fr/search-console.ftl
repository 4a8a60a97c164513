## Help

about-traffic-login = Se connecter à la Search Console, en lecture seule, avec un compte de service ou dans un navigateur
example-traffic-login =
    epeire traffic login compte-de-service.json
    epeire traffic login client_secret.json
help-traffic-login-file = Une clé de compte de service ou un client OAuth de bureau, téléchargé depuis Google Cloud (par défaut : le fichier de la dernière connexion)
about-traffic-logout = Supprimer de cet ordinateur la connexion à la Search Console
example-traffic-logout = epeire traffic logout
about-traffic-sync = Récupérer les pages, les requêtes et les états d’indexation par l’API de la Search Console
example-traffic-sync =
    epeire traffic sync
    epeire traffic sync --property sc-domain:example.com --days 28 --inspect 200
help-traffic-sync-property = La propriété Search Console (par défaut : celle qui contient le site exploré)
help-traffic-sync-days = La durée en jours de la période, et de la période précédente à laquelle elle est comparée (par défaut : 91)
help-traffic-sync-no-queries = Ne pas récupérer les requêtes par page
help-traffic-sync-inspect = Inspecter au plus ce nombre d’URL ; 0 pour aucune (par défaut : ce qui reste des 2 000 du jour)
help-traffic-sync-key = Une clé de compte de service, ou son JSON, à la place de la connexion enregistrée (aussi EPEIRE_GOOGLE_KEY)

## Logging in

login-open-url = Ouvrez cette URL dans un navigateur de cet ordinateur, et autorisez l’accès en lecture seule à la Search Console :
login-close-tab = Epeire a reçu la réponse de Google. Vous pouvez fermer cet onglet et revenir au terminal.
login-account = { $email ->
    [null] Connexion établie avec votre compte Google.
   *[other] Connexion établie avec le compte { $email }.
    }
login-saved = La connexion est enregistrée dans { $path }, que personne d’autre ne peut lire.
login-properties = Propriétés :
login-no-property = Ce compte n’a encore aucune propriété Search Console.
login-removed = { $was_there ->
    [true] La connexion est supprimée de cet ordinateur. Pour la révoquer aussi, supprimez la clé dans Google Cloud, ou retirez l’accès dans votre compte Google.
   *[other] Aucune connexion n’était enregistrée.
    }
login-needed = Aucune connexion à la Search Console n’est enregistrée. Lancez d’abord epeire traffic login.
    .ui = Aucune connexion à la Search Console n’est enregistrée.
login-needs-file = Indiquez un fichier JSON de Google Cloud : une clé de compte de service, ou un client OAuth de type « Application de bureau ». Activez-y d’abord l’API Google Search Console. Les étapes sont dans docs/search-console-api.md.
login-bad-file = { $path } n’est ni une clé de compte de service ni un client OAuth valide. Téléchargez de nouveau le fichier JSON depuis Google Cloud.
login-neither-file-nor-key = La clé n’est ni le nom d’un fichier existant, ni le JSON d’une clé de compte de service. Elle n’est pas affichée ici, car c’est peut-être un secret.
login-not-a-key = Ce fichier est un client OAuth, pas une clé de compte de service. Donnez-le à epeire traffic login.
login-web-client = Ce client OAuth est destiné à une application Web. Créez-en un de type « Application de bureau » dans Google Cloud.
login-damaged = La connexion enregistrée dans { $path } est endommagée. Reconnectez-vous avec le fichier JSON de Google Cloud.
login-no-folder = Votre dossier de configuration est introuvable. Définissez HOME, ou donnez la clé à epeire traffic sync --key.

## A sync

sync-needs-property = Aucune exploration n’indique quel site synchroniser. Explorez d’abord le site, ou indiquez sa propriété avec --property.
    .ui = Aucune exploration n’indique quel site synchroniser. Explorez d’abord le site, ou indiquez sa propriété.
sync-not-a-property = indiquez un domaine, comme sc-domain:example.com, ou un préfixe d’URL, comme https://www.example.com/
sync-out-of-range = indiquez un nombre entier de { $least } à { $most }
sync-into-demo = Le site de la démo est fictif : la Search Console ne le connaît pas. Explorez d’abord votre propre site.
sync-other-site = { $property } n’est pas une propriété du site de ce projet, { $site }. Choisissez une autre propriété ou un autre projet.
sync-no-property = Le compte n’a accès à aucune propriété Search Console pour { $site }.{ $count ->
    [0] { "" }
   *[other] { " " }Il peut en lire { $count }, dont : { $properties }.
    }
sync-get-access = { $email ->
    [null] Demandez à un propriétaire d’ajouter votre compte Google dans la Search Console, sous Paramètres, Utilisateurs et autorisations, avec un accès total. Ou connectez-vous avec un autre compte.
   *[other] Demandez à un propriétaire d’ajouter { $email } dans la Search Console, sous Paramètres, Utilisateurs et autorisations, avec un accès total.
    }
sync-resuming = Reprise de la synchronisation inachevée, avec ses dates.
sync-waiting = { $is_quota ->
    [true] Un quota de Google est atteint.
   *[other] Google ne répond pas correctement.
    } Nouvel essai dans { $seconds } s.
sync-rows-so-far = { $report ->
    [pages] Pages
   *[other] Requêtes par page
    } : { $count } lignes jusqu’ici.
sync-row-limit = Seules les { $limit } premières lignes ont été récupérées : celles qui ont le plus de clics.
sync-no-rows = La Search Console n’a aucune impression pour { $property } sur cette période. Vérifiez que c’est la bonne propriété.
sync-property = Propriété : { $property }
sync-pages = Pages du { $first } au { $last } : { $count }
    .ui = { $is_current ->
        [true] Pages de la période :
       *[other] Pages de la période précédente :
    } { $count }
sync-queries = Requêtes par page : { $count }
sync-inspecting = Inspection de { $count } URL.
sync-inspected = URL inspectées : { $count }{ $count ->
    [0] { "" }
   *[other] , dont { $indexed } dans l’index de Google
    }
sync-inspections-failed = URL que Google n’a pas pu inspecter : { $count }
sync-inspections-left = URL restant pour les prochaines synchronisations : { $count }
sync-inspection-quota = Le quota d’inspection d’URL du jour est épuisé. Pour continuer, relancez la synchronisation après minuit, heure du Pacifique (vers 9 h à Paris).

## Google's errors

api-unreachable = { $host } est injoignable ({ $failure }). Vérifiez la connexion et l’éventuel proxy, puis réessayez. Les données déjà récupérées sont conservées.
api-unavailable = Google répond toujours HTTP { $status }. Réessayez plus tard. Les données déjà récupérées sont conservées.
api-unreadable = La réponse de { $host } ne correspond pas à la documentation de l’API de Google. Vérifiez qu’aucun proxy ne la remplace, puis réessayez.
api-login-expired = La connexion à la Search Console a expiré ou a été révoquée. Relancez epeire traffic login. Tant que l’écran de consentement OAuth est en mode « Test », une connexion dure 7 jours.
api-key-refused = Google a refusé la clé du compte de service ({ $detail }). Vérifiez l’horloge de cet ordinateur. Si la clé a été supprimée ou désactivée, créez-en une autre dans Google Cloud et reconnectez-vous.
api-client-refused = Google a refusé le client OAuth ({ $detail }). Téléchargez de nouveau son fichier JSON depuis Google Cloud, et reconnectez-vous.
api-consent-refused = Google n’a pas accordé l’accès ({ $detail }). Reconnectez-vous et autorisez l’accès. Tant que l’écran de consentement OAuth est en mode « Test », votre compte doit faire partie de ses utilisateurs tests.
api-consent-timed-out = Le navigateur n’a pas répondu en 10 minutes. Reconnectez-vous, avec un navigateur de cet ordinateur. Sur un serveur, utilisez un compte de service.
api-cannot-listen = Epeire ne peut pas attendre la réponse du navigateur sur cet ordinateur ({ $detail }). Utilisez un compte de service.
api-missing-scope = La connexion ne permet pas de lire la Search Console. Relancez epeire traffic login, et cochez cette autorisation.
api-token-refused = Google a refusé un nouveau jeton d’accès. Relancez epeire traffic login.
api-no-permission = Il manque une autorisation au compte. Google indique : { $detail }.
api-disabled = L’API Google Search Console n’est pas activée dans le projet Google Cloud de cette connexion. Activez-la sous API et services, attendez quelques minutes, puis réessayez. Google indique : { $detail }.
api-rate-limit = La limite d’appels de Google est toujours atteinte, peut-être par un autre outil. Relancez la synchronisation plus tard : elle reprendra là où elle s’est arrêtée.
api-load-quota = Le quota de charge de la Search Console est épuisé. Relancez la synchronisation demain : elle reprendra là où elle s’est arrêtée. Une période plus courte, ou une synchronisation sans les requêtes, consomme moins.
api-daily-quota = Le quota du jour du projet Google Cloud est épuisé. Relancez la synchronisation après minuit, heure du Pacifique : elle reprendra là où elle s’est arrêtée.
api-rejected = L’appel a été refusé avec le code HTTP { $status } ({ $detail }). Vérifiez l’éventuel proxy, puis réessayez.
api-no-verdict = L’inspection d’URL ne renvoie toujours aucun état. Réessayez plus tard.
api-interrupted = La synchronisation est arrêtée, et sa progression est enregistrée. Relancez-la pour la reprendre.

## The web UI

ui-sync = Synchroniser avec la Search Console
ui-sync-login = Connectez-vous une fois depuis un terminal, avec une clé de compte de service ou un client OAuth de Google Cloud, puis rechargez cette page :
ui-sync-help = Une synchronisation récupère les clics et les impressions de deux périodes, les requêtes de chaque page, et l’état selon Google des URL les plus importantes et les plus incertaines. Elle ne modifie rien dans la Search Console.
ui-sync-property = Propriété{ $is_optional ->
    [true] { " " }(par défaut, celle qui contient le site)
   *[other] { "" }
    }
ui-sync-days = Nombre de jours par période
ui-sync-inspect = URL à inspecter (2 000 par jour au plus)
ui-sync-queries = Récupérer les requêtes de chaque page
ui-do-sync = Synchroniser
