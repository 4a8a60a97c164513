//! Files to start from.

use strum::{EnumString, VariantNames};

/// A starting file for a kind of site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Preset {
    /// Every bot may fetch everything.
    AllowAll,
    /// No bot that obeys `*` may fetch anything.
    BlockAll,
    /// Closes the administration and internal search.
    Wordpress,
    /// Closes the code, carts, accounts and sorted lists.
    Prestashop,
    /// Closes the code, the administration, forms and internal search.
    Drupal,
    /// Closes the code and the administration.
    Joomla,
}

const STYLES_AND_SCRIPTS: &str = "css js";
const WITH_IMAGES: &str = "css js png jpg jpeg gif svg webp";

impl Preset {
    /// The file, with Unix line endings.
    pub fn text(self) -> String {
        let rules = match self {
            Preset::AllowAll => vec!["Disallow:\n".to_owned()],
            Preset::BlockAll => vec![each("Disallow: {}", "/")],
            Preset::Wordpress => {
                vec![each("Disallow: {}", "/wp-admin/ /?s="), each("Allow: {}", "/wp-admin/admin-ajax.php")]
            }
            Preset::Prestashop => vec![
                each(
                    "Disallow: /{}/",
                    "app cache classes config controllers download localization log mails modules override src tools
                     translations var vendor webservice",
                ),
                each("Disallow: /*?{}=\nDisallow: /*&{}=", "order tag id_currency search_query back"),
                each(
                    "Disallow: /*controller={}",
                    "address authentication cart history identity my-account order password search",
                ),
                files_under("modules", WITH_IMAGES),
            ],
            Preset::Drupal => vec![
                each("Disallow: /{}/", "core profiles"),
                each(
                    "Disallow: /{}\nDisallow: /index.php/{}",
                    "admin/ comment/reply/ filter/tips node/add/ search/ user/login user/logout user/password user/register",
                ),
                files_under("core profiles", WITH_IMAGES),
            ],
            Preset::Joomla => vec![
                each(
                    "Disallow: /{}/",
                    "administrator bin cache cli components includes installation language layouts libraries logs
                     modules plugins tmp",
                ),
                files_under("components modules plugins", STYLES_AND_SCRIPTS),
            ],
        };
        format!("User-agent: *\n{}", rules.concat())
    }
}

fn each(template: &str, words: &str) -> String {
    words.split_whitespace().map(|word| template.replace("{}", word) + "\n").collect()
}

/// With or without a query, and without opening `.json` along with `.js`.
fn files_under(folders: &str, endings: &str) -> String {
    folders
        .split(' ')
        .map(|folder| each(&format!("Allow: /{folder}/*.{{}}$\nAllow: /{folder}/*.{{}}?"), endings))
        .collect()
}
