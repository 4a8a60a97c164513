## Checks

check-structured-data-required = Propriété obligatoire absente des données structurées
found-structured-data-required = { $item } { $count ->
        [one] n’a pas de propriété { $properties }
       *[other] doit avoir l’une des propriétés { $properties }, et n’en a aucune
    }.{ $spelling ->
        [null] {""}
       *[other] {" "}Le balisage contient { $spelling }, or la casse compte.
    } { structured-data-stake }
impact-structured-data-required = Google n’affiche aucun résultat enrichi pour un élément auquel manque une propriété obligatoire.
remedy-structured-data-required = Ajoutez la propriété dans le modèle ou l’extension qui écrit le balisage. Si la page ne porte pas sur un tel élément, retirez le balisage.

check-structured-data-invalid-value = Valeur invalide dans les données structurées
found-structured-data-invalid-value = { $item } indique « { $value } » pour { $property }, là où Google attend { $expected }. { structured-data-stake }
impact-structured-data-invalid-value = Google ne peut pas utiliser la valeur. Si la propriété est obligatoire, la page perd son résultat enrichi.
remedy-structured-data-invalid-value = Dans le gabarit ou l’extension, utilisez la valeur brute, comme 12.90 ou 2026-01-31, et non le texte mis en forme pour les visiteurs.

check-structured-data-unknown-type = Type inconnu dans les données structurées
found-structured-data-unknown-type = « { $name } » n’est pas un type de schema.org.{ $nearest ->
        [null] {""}
       *[other] {" "}Le plus proche est { $nearest }.
    }{ $feature ->
        [null] {""}
       *[other] {" "}Résultat enrichi en jeu : { $feature }.
    }
impact-structured-data-unknown-type = Google ignore un élément dont il ne connaît pas le type.
remedy-structured-data-unknown-type = Écrivez le type comme sur schema.org, en anglais et avec ses majuscules.

check-structured-data-not-visible = Données structurées que la page n’affiche pas
found-structured-data-not-visible = { $item } indique « { $value } » pour { $property }, mais cette valeur ne figure pas dans le texte de la page{ $has_unrun_scripts ->
        [true] {" "}avant l’exécution des scripts
       *[false] {""}
    }. Résultat enrichi en jeu : { $feature }.
impact-structured-data-not-visible = Les consignes de Google interdisent de baliser ce que les visiteurs ne voient pas. La page peut perdre ses résultats enrichis, et le site subir une action manuelle.
remedy-structured-data-not-visible = Affichez le même nom, le même prix ou la même note sur la page, ou retirez cette valeur du balisage.

check-structured-data-retired = Balisage d’un résultat enrichi abandonné
found-structured-data-retired = { $item } vise un résultat enrichi que Google a abandonné en { $year } : { $feature }.
impact-structured-data-retired = Ce balisage ne nuit pas, et ne change plus l’affichage de la page dans Google.
remedy-structured-data-retired = Ne consacrez plus de temps à ce balisage. Il peut rester, car d’autres services peuvent le lire. Convertissez un fil d’Ariane data-vocabulary.org en schema.org.
structured-data-stake = { $is_blocking ->
        [true] Résultat enrichi perdu : { $feature }.
       *[false] Résultat enrichi privé de cette information : { $feature }.
    }

## What a value must be

expected-number = un nombre avec un point et sans symbole, comme 12.90
expected-integer = un nombre entier, en chiffres seulement
expected-positive = un nombre supérieur à 0
expected-coordinate = des degrés avec un point, comme 48.85837
expected-decimals = au moins { $count } décimales
expected-pixels = au moins { $count } pixels
expected-rating = une note de { $worst } à { $best }, avec un point pour les décimales
expected-date = une date ISO 8601, comme 2026-01-31
expected-not-past = une date qui n’est pas dépassée
expected-time = une heure comme 09:30
expected-duration = une durée ISO 8601, comme PT1H30M
expected-currency = une devise ISO 4217, comme EUR
expected-offer-currency = la devise de l’offre
expected-country = un code de pays à deux lettres, comme FR
expected-boolean = true ou false
expected-url = une URL en http ou https
expected-not-the-page = l’URL du fichier vidéo ou de son lecteur, et non celle de la page
expected-digits = des chiffres seulement
expected-no-space = un code sans espace
expected-length = de { $min } à { $max } caractères
expected-one-of = l’une des valeurs { $values }
expected-not-with = son absence, compte tenu de { $other }
expected-not-own-organization = autre chose que l’organisation à qui appartient le site
expected-type = l’un des types { $types }
expected-in-person = un lieu physique
expected-at-least = au moins { $count } entrées
expected-at-most = un nombre d’entrées de { $count } au plus
expected-same-type = des entrées d’un seul type
expected-own-urls = des URL du même site, toutes différentes

## Inspection

chapter-structured-data = Données structurées
story-item = { $syntax ->
       *[json-ld] JSON-LD
        [microdata] Microdonnées
        [rdfa] RDFa
    } · { $item }{ $feature ->
        [null] {""}
       *[other] {" "}· { $feature }
    } : { $validity }
story-missing-required = {"  "}{ $count ->
        [one] Propriété obligatoire absente
       *[other] Il faut l’une de ces propriétés
    } : { $properties }
story-invalid-value = {"  "}{ $properties } vaut « { $value } », là où Google attend { $expected }.
story-missing-recommended = {"  "}Propriétés recommandées absentes : { $properties }
story-more-items = Et { $count } de plus, dans la table structured_data.
story-no-items = Aucun élément JSON-LD, microdonnées ou RDFa n’a été trouvé.
validity-valid = valide
validity-invalid = invalide
validity-retired = abandonné par Google en { $year }
validity-unknown-type = type inconnu de schema.org{ $nearest ->
        [null] {""}
       *[other] {" "}(le plus proche est { $nearest })
    }
validity-no-rich-result = ne donne aucun résultat enrichi
validity-not-checked = non contrôlé, car le JSON est invalide, trop gros ou trop profond

## The view, and the report

report-rich-results = Résultats enrichis
ui-marked-pages = Pages indexables qui ont des données structurées : { $n } sur { $total }.
ui-rich-result-columns = Résultat enrichi | Pages
ui-unread-items = Balisage illisible, ou type inconnu
ui-rich-result-rules = Une page est éligible si elle est indexable et contient un élément valide, selon les règles de Google au { $date }. Google reste libre d’afficher ou non le résultat enrichi.
eligibility-eligible = Éligibles
eligibility-invalid = Invalides
eligibility-not-indexable = Non indexables
eligibility-retired = Abandonné par Google
eligibility-not-checked = Non contrôlées

## Rich results

feature-product-snippet = Extrait de produit
feature-merchant-listing = Fiche de marchand
feature-product-variants = Variantes de produit
feature-return-policy = Conditions de retour
feature-shipping-policy = Conditions de livraison
feature-loyalty-program = Programme de fidélité
feature-article = Article
feature-breadcrumb = Fil d’Ariane
feature-carousel = Carrousel
feature-carousel-summary = Carrousel (s’il liste des cours, films, recettes ou restaurants)
feature-carousel-beta = Carrousel (bêta)
feature-course-list = Liste de cours
feature-dataset = Ensemble de données
feature-discussion-forum = Forum de discussion
feature-education-qa = Questions-réponses éducatives
feature-employer-rating = Note d’employeur
feature-event = Événement
feature-image-metadata = Métadonnées d’image
feature-job-posting = Offre d’emploi
feature-local-business = Établissement local
feature-math-solver = Solveur mathématique
feature-movie = Film
feature-organization = Organisation
feature-profile-page = Page de profil
feature-qa-page = Questions-réponses
feature-recipe = Recette
feature-software-app = Application logicielle
feature-speakable = Speakable (bêta)
feature-paywalled-content = Contenu payant
feature-vacation-rental = Location de vacances
feature-video = Vidéo
feature-review-snippet = Extrait d’avis
feature-site-name = Nom du site
feature-fact-check = Fact-checking (en voie d’abandon)
feature-faq = FAQ
feature-how-to = Tutoriel
feature-sitelinks-search-box = Champ de recherche des liens sitelink
feature-course-info = Informations sur les cours
feature-estimated-salary = Estimation de salaire
feature-learning-video = Vidéo pédagogique
feature-special-announcement = Annonce spéciale
feature-vehicle-listing = Fiche de véhicule
feature-practice-problem = Exercice d’entraînement
feature-data-vocabulary = Fil d’Ariane data-vocabulary.org
