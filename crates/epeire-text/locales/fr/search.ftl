## Results

search-indexing = Construction de l’index de recherche de cette exploration…
search-index-elsewhere = Un autre processus Epeire construit l’index de recherche. Attente de la fin de cette opération…
search-total = { $total ->
        [0] Aucun résultat
        [one] 1 résultat
       *[other] { $total } résultats
    } parmi { $size ->
        [one] { $size } URL indexée
       *[other] { $size } URL indexées
    }.
search-partial = Aucune page ne contient tous les mots : celles-ci en contiennent une partie. { $found }
search-missing = Termes manquants : { $words }
search-suggestion = Essayez avec cette orthographe : { $query }
search-cut = Seuls les { $limit } premiers mots de la requête sont utilisés.
search-not-google = Ce classement est celui d’Epeire, pas celui de Google.

## Why a result has no snippet

withheld-blocked = Aucune description : la page est bloquée par { $reason }. Elle n’est trouvée que par son URL et les liens qui y mènent.
withheld-forbidden = Aucun extrait : { $declaration }
withheld-unquotable = Aucun extrait : data-nosnippet couvre tout le texte de la page.
withheld-unread-pdf = Aucun extrait : { $pdf }. Le PDF n’est trouvé que par son URL et les liens qui y mènent.
withheld-no-text = Aucun extrait : la page n’a pas de texte propre qu’Epeire puisse lire.
pdf-encrypted = ce PDF demande un mot de passe
pdf-broken = ce PDF est endommagé, ou sa lecture demande plus de 1 Go
pdf-too-slow = ce PDF n’a pas pu être lu en { $seconds } s

## Where a page stands

standing-unknown = Cette URL est inconnue : aucun lien ni sitemap exploré n’y mène. Vérifiez son orthographe, puis ajoutez un lien vers cette page.
standing-blocked = La page est bloquée par { $reason }. Son texte n’est pas lu. { $rank ->
    [null] Ni son URL ni les liens qui y mènent ne correspondent à la requête
   *[other] Son URL et les liens qui y mènent lui donnent le rang { $rank }
    }.
standing-not-indexed = La page n’est pas indexée. { $verdict } : { $reason }
standing-not-a-page = Cette URL est une image, une vidéo ou un fichier intégré, et la recherche ne porte que sur les pages et les documents.
standing-filtered = La page est indexée, mais { $operator } l’écarte.
standing-excluded = La page est indexée, mais contient ce que la requête exclut : { $words }
standing-lacks-words = La page est indexée, mais ces mots lui manquent, hors menus et blocs répétés : { $words }{ $rank ->
        [null] { "" }
       *[other] . Aucune page ne les a tous, et elle se classe au rang { $rank }.
    }
standing-empty-query = La page est indexée, mais la requête n’a aucun mot à chercher.
standing-ranked = La page se classe au rang { $rank } sur { $total }.
part-title = titre
part-headings = intertitres
part-text = texte
part-description = description
part-anchors = ancres
part-address = URL
standing-unread-pdf = Le texte du PDF n’est pas inclus dans la recherche : { $pdf }.
