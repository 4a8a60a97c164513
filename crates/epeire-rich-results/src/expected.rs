//! What a value must be.

use epeire_page::address::{bare_host, is_within};
use epeire_page::structured::schema_name;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use url::Url;

use crate::formats::{self, number};
use crate::graph::{Graph, Node};
use crate::rules::CODES;
use crate::{Invalid, excerpt, vocabulary};

/// The rules name it, findings store it, and the message `expected-<code>` words it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Expected {
    Number,
    Integer,
    Positive,
    Coordinate,
    Decimals {
        count: usize,
    },
    Pixels {
        count: u32,
    },
    /// The item may state another scale.
    Rating {
        worst: f64,
        best: f64,
    },
    Date,
    NotPast,
    Time,
    Duration,
    Currency,
    OfferCurrency,
    Country,
    Boolean,
    Url,
    NotThePage,
    Digits,
    NoSpace,
    Length {
        min: usize,
        max: usize,
    },
    /// Case only counts for those in capitals.
    OneOf {
        values: Vec<String>,
    },
    NotWith {
        other: String,
    },
    NotOwnOrganization,

    // The rest are about a property's values together.
    Type {
        types: Vec<String>,
    },
    InPerson,
    AtLeast {
        count: usize,
    },
    AtMost {
        count: usize,
    },
    SameType,
    OwnUrls,
}

fn is_local(url: &Url) -> bool {
    url.port().is_some() || url.domain().is_none_or(|name| name.ends_with("localhost") || !name.contains('.'))
}

impl Expected {
    /// `paths` lead from `node` to the values, and are parted by `|`.
    pub(crate) fn check<'a>(
        &self,
        graph: &Graph<'a>,
        node: Node<'a>,
        paths: &'static str,
    ) -> Option<(&'static str, Invalid)> {
        use Expected::*;
        let first_path = paths.split('|').next()?;
        if matches!(self, Type { .. } | InPerson | AtLeast { .. } | AtMost { .. } | SameType | OwnUrls) {
            let values = Some(graph.follow_any(node, paths)).filter(|values| !values.is_empty())?;
            let value = excerpt(&self.fault_of_all(graph, &values)?);
            return Some((first_path, Invalid { value, expected: self.clone() }));
        }
        paths.split('|').find_map(|path| {
            let (owners, name) = path.rsplit_once('.').unwrap_or(("", path));
            graph.follow(node, owners).into_iter().find_map(|owner| {
                let values = Some(graph.values(owner, name)).filter(|values| !values.is_empty())?;
                let expected = self.for_owner(graph, owner)?;
                let wrong = values.into_iter().find(|&value| !expected.admits(graph, node, value))?;
                let value = graph.text(wrong).map_or_else(|| graph.types(wrong).join(", "), String::from);
                Some((path, Invalid { value: excerpt(&value), expected }))
            })
        })
    }

    /// `None` if a bound of the scale is no number, which is a fault of its own.
    fn for_owner<'a>(&self, graph: &Graph<'a>, owner: Node<'a>) -> Option<Expected> {
        let Expected::Rating { worst, best } = *self else { return Some(self.clone()) };
        let bound = |name, usual| match graph.values(owner, name).first() {
            Some(&stated) => number(graph.text(stated)?),
            None => Some(usual),
        };
        Some(Expected::Rating { worst: bound("worstRating", worst)?, best: bound("bestRating", best)? })
    }

    fn admits<'a>(&self, graph: &Graph<'a>, subject: Node<'a>, value: Node<'a>) -> bool {
        use Expected::*;
        let text = graph.text(value).unwrap_or_default();
        let name = schema_name(text).unwrap_or(text);
        match self {
            Number => number(text).is_some_and(|number| number >= 0.0),
            Integer => number(text).is_some_and(|number| number >= 0.0 && number.fract() == 0.0),
            Coordinate => number(text).is_some_and(|number| number.abs() <= 180.0),
            // What is no number, or no date, fails the property's other rule.
            Positive => number(text) != Some(0.0),
            Decimals { count } => {
                number(text).is_none() || text.split_once('.').is_some_and(|(_, rest)| rest.len() >= *count)
            }
            Pixels { count } => {
                number(text).is_none_or(|pixels| pixels == 0.0 || pixels >= f64::from(*count))
            }
            NotPast => formats::date(text).is_none_or(|date| date >= graph.today),
            Rating { worst, best } => formats::is_rating(text, *worst, *best),
            Date => formats::date(text).is_some(),
            Time => formats::is_time(text),
            Duration => formats::is_duration(text),
            Currency => CODES.currencies.iter().any(|code| code.eq_ignore_ascii_case(text)),
            Country => CODES.countries.iter().any(|code| code.eq_ignore_ascii_case(text)),
            OfferCurrency => {
                let own = graph.follow_any(subject, "priceCurrency|priceSpecification.priceCurrency");
                own.first().and_then(|&own| graph.text(own)).is_none_or(|own| own.eq_ignore_ascii_case(text))
            }
            Boolean => ["true", "false"].iter().any(|word| word.eq_ignore_ascii_case(name)),
            Url => address(graph, value).is_some_and(|url| matches!(url.scheme(), "http" | "https")),
            NotThePage => address(graph, value).is_none_or(|url| url != *graph.url),
            Digits => text.bytes().all(|byte| byte.is_ascii_digit()),
            NoSpace => !text.contains(char::is_whitespace),
            Length { min, max } => (*min..=*max).contains(&text.chars().count()),
            OneOf { values } => values.iter().any(|known| {
                known == name || (known.contains(char::is_lowercase) && known.eq_ignore_ascii_case(name))
            }),
            NotWith { .. } => false,
            NotOwnOrganization => !is_own_organization(graph, value),
            Type { .. } | InPerson | AtLeast { .. } | AtMost { .. } | SameType | OwnUrls => true,
        }
    }

    /// What to show of values that are wrong together.
    fn fault_of_all<'a>(&self, graph: &Graph<'a>, values: &[Node<'a>]) -> Option<String> {
        use Expected::*;
        let shown = |&value: &Node<'a>| match graph.types(value) {
            [] => graph.text(value).unwrap_or("Thing").to_owned(),
            types => types.join(", "),
        };
        match self {
            Type { types } => {
                // An unknown type is a fault of its own.
                let is_right = |name: &String| {
                    vocabulary::is_unknown(name) || types.iter().any(|wanted| vocabulary::is_a(name, wanted))
                };
                (!values.iter().any(|&value| graph.types(value).iter().any(is_right)))
                    .then(|| shown(&values[0]))
            }
            InPerson => values
                .iter()
                .all(|&place| graph.is_of_type(place, "VirtualLocation"))
                .then(|| shown(&values[0])),
            AtLeast { count } => (values.len() < *count).then(|| values.len().to_string()),
            AtMost { count } => (values.len() > *count).then(|| values.len().to_string()),
            SameType => values.iter().find(|&&value| graph.types(value) != graph.types(values[0])).map(shown),
            OwnUrls => {
                let mut urls: Vec<_> = values.iter().filter_map(|&value| address(graph, value)).collect();
                // The markup of a test site may name the live one.
                let own = bare_host(if is_local(graph.url) { urls.first()? } else { graph.url })?.to_owned();
                let is_own = |url: &url::Url| {
                    bare_host(url).is_some_and(|site| is_within(site, &own) || is_within(&own, site))
                };
                let mut seen = FxHashSet::default();
                urls.retain(|url| !is_own(url) || !seen.insert(url.clone()));
                urls.first().map(|url| url.to_string())
            }
            _ => None,
        }
    }
}

/// An image or a page may be an item, which has its URL in a property or as its id.
fn address<'a>(graph: &Graph<'a>, value: Node<'a>) -> Option<Url> {
    let text = match value {
        Node::Text(text) => text,
        Node::Item(place) => graph.own_text(place, &["url", "contentUrl"]).or_else(|| graph.id(place))?,
    };
    graph.url.join(text).ok()
}

/// Its URL is the home page of the site that rates it.
fn is_own_organization<'a>(graph: &Graph<'a>, value: Node<'a>) -> bool {
    let is_the_site =
        |url: Url| url.path() == "/" && url.query().is_none() && bare_host(&url) == bare_host(graph.url);
    graph.is_of_type(value, "Organization+")
        && graph.values(value, "url").into_iter().filter_map(|url| address(graph, url)).any(is_the_site)
}
