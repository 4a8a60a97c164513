## The JSON API and the MCP server
parameter-unknown = Le paramètre « { $name } » n’existe pas ici. Utilisez : { $known }.
parameter-refused = Le paramètre { $name } est refusé : { $detail }
parameter-no-project = Il n’y a encore aucun projet ici. Explorez d’abord un site, ou lancez le serveur dans le dossier de vos projets.
parameter-needs-project = Indiquez un projet avec le paramètre project : { $known }.
parameter-not-robots = donnez le texte d’un robots.txt, avec sa ligne User-agent, et non le nom d’un fichier.
sql-repeated-column = Deux colonnes s’appellent « { $name } ». Renommez-en une avec AS.
robots-not-stored = L’exploration n’a lu aucun robots.txt sur { $origin }. Donnez un brouillon, ou explorez de nouveau le site.
job-none = Aucune tâche n’a été lancée depuis le démarrage du serveur.
http-needs-token = Envoyez le jeton du serveur dans l’en-tête « Authorization: Bearer ». Il termine l’adresse qu’affiche `epeire serve`.
http-no-operation = Cette opération n’existe pas. /api/v1/openapi.json en donne la liste.
http-wrong-method = Cette opération accepte { $allowed }.
http-bad-body = Le corps de la requête doit être un objet JSON : { $detail }
mcp-site-not-allowed = Ce serveur n’a pas le droit d’explorer { $site }. L’utilisateur peut l’y autoriser en ajoutant --allow-crawl { $site } à sa commande.
mcp-no-secret = une URL ne peut pas contenir de mot de passe ici. L’utilisateur peut définir EPEIRE_BASIC_AUTH dans l’environnement du serveur.
mcp-failed = La session MCP n’a pas pu continuer : { $detail }. Cette commande est faite pour être lancée par un assistant, depuis ses réglages.
