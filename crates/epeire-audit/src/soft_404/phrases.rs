//! Whether a title or a heading says that the page is missing.

use std::sync::LazyLock;

use regex::Regex;

/// In lower case and without accents or punctuation: English, French, German, Spanish, Italian, Portuguese, Dutch.
const PHRASES: &str = "not found|not be found|t be found|cannot find|not find|t find|not exist|t exist|\
    no longer exists|no longer available|nothing found|nothing was found|no results|no result|\
    introuvable|introuvables|non trouve|non trouvee|pas trouve|pas trouvee|pas ete trouve|pas ete trouvee|\
    pas etre trouve|pas etre trouvee|ne trouvons pas|impossible de trouver|existe pas|existe plus|inexistant|\
    inexistante|plus disponible|aucun resultat|rien trouve|rien n a ete trouve|\
    nicht gefunden|existiert nicht|no encontrada|no encontrado|no existe|non trovata|non trovato|non esiste|\
    nao encontrada|nao encontrado|nao existe|niet gevonden|bestaat niet";
/// "Le bonheur n'existe pas" is a title like any other: a phrase counts if it stands alone, or speaks of one of these.
const SUBJECTS: &str = "page pages article product item content file document resource url address post \
    listing offer job category topic search results looking requested \
    produit contenu fichier ressource adresse annonce offre categorie sujet fiche recherche resultat cherchez \
    recherchez demande demandee seite datei artikel produkt pagina producto prodotto produto";
/// "Peugeot 404" is a car: the number counts only among these.
const FILLERS: &str = "404 410 error erreur fehler errore erro fout http code status page pagina seite oops oups \
    whoops sorry desole desoles found trouve";

/// These make a title one about errors.
const ADVICE: &str = "how why fix fixing guide comment pourquoi corriger reparer";

static ANY_PHRASE: LazyLock<Regex> = LazyLock::new(|| Regex::new(PHRASES).expect("a valid pattern"));

pub(crate) fn says_missing(text: &str) -> bool {
    let letter = |c: char| match c {
        'à' | 'á' | 'â' | 'ã' => 'a',
        'é' | 'è' | 'ê' => 'e',
        _ => c,
    };
    let text: String =
        text.to_lowercase().chars().filter(|c| !('\u{300}'..='\u{36F}').contains(c)).map(letter).collect();
    // The site's name stands apart.
    let is_advice = || words_of(&text).iter().any(|word| is_among(ADVICE, word));
    let says_it = |part: &str| is_a_bare_404(part) || part.split(':').any(has_a_phrase);
    text.replace(" - ", "|").split(['|', '–', '—', '·', '•', '»']).any(says_it) && !is_advice()
}

fn words_of(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_a_bare_404(part: &str) -> bool {
    let words = words_of(part);
    words.contains(&"404") && words.iter().all(|word| is_among(FILLERS, word))
}

fn has_a_phrase(part: &str) -> bool {
    let words = words_of(part);
    let line = format!(" {} ", words.join(" "));
    let is_said = |phrase: &str| {
        line.contains(phrase)
            && line.split_once(&format!(" {phrase} ")).is_some_and(|(before, after)| {
                let mut rest = before.split_whitespace().chain(after.split_whitespace());
                words.iter().any(|word| is_among(SUBJECTS, word)) || rest.all(|word| is_among(FILLERS, word))
            })
    };
    ANY_PHRASE.is_match(&line) && PHRASES.split('|').any(is_said)
}

#[cfg(test)]
mod tests {
    use super::says_missing;

    #[test]
    fn phrases_are_told_from_titles_that_only_hold_their_words() {
        let missing = "404;404 Not Found;404: page not found;Error 404 - Shop;Not Found;Page not found | Shop;Oops! That page can’t be found.;\
            This product doesn't exist;No results for “tea”;PAGE NON TROUVÉE;Page introuvable;Erreur 404;\
            Désolé, cette page n’existe pas;Cet article n'est plus disponible;Aucun résultat;Seite nicht gefunden;\
            Página no encontrada;Page non trouve\u{301}e";
        missing.split(';').for_each(|title| assert!(says_missing(title), "{title}"));
        let sound = ";Peugeot 404;Room 404;Lost and found;FileNotFoundException;Objets trouvés;Page 2;\
            Le bonheur n’existe pas;L’Introuvable (1934);Love not found in Paris;Product finder;\
            How to fix a 404 Not Found error;404 Not Found T-shirt;Tag: 404";
        sound.split(';').for_each(|title| assert!(!says_missing(title), "{title}"));
    }
}
