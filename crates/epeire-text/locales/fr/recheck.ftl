## A few URLs, fetched again after a fix
recheck-state-new = Nouveau
recheck-state-remains = Toujours présent
recheck-state-reduced = Sur moins de pages
recheck-state-not-checked = Non vérifié : demande une exploration complète
recheck-state-gone = Disparu
recheck-url = État actuel de { $url } : { $verdict }
recheck-no-page = { $url } n’est plus atteinte : aucune page explorable ne pointe vers cette URL, et aucun sitemap ne la cite.
recheck-file = Le fichier { $url } a été relu.
recheck-elsewhere = Sur les autres URL, constats nouveaux : { $new } ; disparus : { $gone }. `epeire diff` en donne la liste.
    .ui = Sur les autres URL, constats nouveaux : { $new } ; disparus : { $gone }. La comparaison des explorations en donne la liste.
recheck-reduced = Pages concernées : { $after }, contre { $before } auparavant. Explorez le site pour vérifier celles qui n’ont pas été relues.
recheck-totals = Revérification du { $time }, comparée à la dernière exploration complète. Constats disparus : { $gone } ; toujours présents : { $left } ; nouveaux : { $new } ; non vérifiés : { $unchecked }.
recheck-other-pages = Si vous avez fait une correction sur une autre page, par exemple un lien vers une page orpheline, revérifiez aussi cette page.
recheck-needs-crawl = Une revérification demande une exploration terminée du site, sans exploration inachevée après elle. Explorez d’abord le site.
recheck-count = Une revérification porte sur 1 à { $limit } URL. Au-delà, explorez de nouveau le site.
recheck-unknown-url = L’exploration ne connaît pas { $url }. L’URL la plus proche est { $nearest }. Pour une nouvelle page, revérifiez la page qui pointe vers elle.
recheck-needs-secrets = Le site a été exploré avec un mot de passe, un cookie ou un jeton, qui n’est jamais enregistré. Donnez-le à nouveau pour la revérification.
recheck-failed = La revérification a échoué, et l’audit est inchangé. { $cause }
recheck-none = Aucune URL n’a été revérifiée depuis la dernière exploration.
caveat-recheck = Ces résultats suivent la revérification de { $count ->
        [one] 1 URL
       *[other] { $count } URL
    }. Le reste du site est présenté tel que l’exploration précédente l’a trouvé.
ui-recheck = Revérifier des URL
ui-do-recheck = Revérifier
ui-last-recheck = Dernière revérification
ui-recheck-help = Après une correction, indiquez les pages que vous avez modifiées. Epeire les relit, dit quels constats ont disparu, et met l’audit à jour.
