//! robots.txt, and what it keeps from the bot.

use std::collections::BTreeMap;

use epeire_model::Severity::{Error, Notice, Warning};
use epeire_model::{
    Evidence, Failure, HostId, ReachFlags, Reason, RenderError, RobotsFile, RobotsOutcome, SkipReason,
    Stance, UrlId, Verdict,
};
use epeire_page::{LinkKind, Media};
use epeire_robots::{Bot, Catalogue, Obedience, Purpose, RobotsTxt, Rules};
use url::{Position, Url};

use super::{Basis, Check, Finding, Page, Run, Site, google};
use crate::config::is_for_ai;
use crate::url_hints::{is_private, is_tracker};

const SPEC: &str = "crawling/docs/robots-txt/robots-txt-spec";

pub(super) const CHECKS: &[Check] = &[
    Check::new("robots-unreachable", Error, google(SPEC), Run::Site(unreachable)),
    Check::new("robots-blocks-site", Error, google(SPEC), Run::Page(&blocks_site))
        .unless(|site| site.is_a_list()),
    Check::new("robots-too-large", Warning, google(SPEC), Run::Site(too_large)),
    Check::new("robots-not-text", Warning, google(SPEC), Run::Site(not_text)),
    Check::new("robots-ignored-line", Notice, google(SPEC), Run::Site(ignored_line)),
    Check::new("robots-group-shadowing", Notice, google(SPEC), Run::Site(group_shadowing)),
    Check::new("blocked-but-linked", Notice, google(SPEC), Run::Page(&blocked_but_linked)).of_links(),
    Check::new("blocked-resource", Warning, google(super::scripts::BASICS), Run::Targets(blocked_resource))
        .of_indexable_pages()
        .of_links(),
    Check::new("ai-bot-policy-mismatch", Warning, Basis::Judgement, Run::Site(ai_policy_mismatch))
        .unless(needs_a_policy),
];

/// The lints of lines on which Google does not act.
const IGNORED: &str = "noindex crawl-delay host clean-param acap content-signal content-usage unknown-field rule-before-agent \
    no-leading-slash full-url relative-sitemap ignored-typo not-a-rule";

pub(super) struct OwnRobotsFile<'a> {
    host: HostId,
    pub file: &'a RobotsFile,
    pub url: String,
}

/// Not those of the sites that only lend a script or are linked to.
pub(super) fn own_files<'a>(site: &'a Site) -> impl Iterator<Item = OwnRobotsFile<'a>> {
    let host = |url: &Url| url[Position::BeforeHost..Position::AfterPort].to_owned();
    let mut seen = rustc_hash::FxHashSet::default();
    let firsts = site.graph.in_scope().filter(|(_, node)| seen.insert(node.known.host));
    let hosts: rustc_hash::FxHashMap<String, HostId> =
        firsts.filter_map(|(id, node)| Some((host(&site.url(id)?), node.known.host))).collect();
    site.robots.iter().filter_map(move |file| {
        let host = *hosts.get(&host(&Url::parse(&file.origin).ok()?))?;
        Some(OwnRobotsFile { host, file, url: format!("{}/robots.txt", file.origin) })
    })
}

impl OwnRobotsFile<'_> {
    fn lints(&self) -> Vec<epeire_robots::Finding> {
        epeire_robots::lint(&self.file.content, Catalogue::builtin())
    }

    fn pages<'s>(&'s self, site: &'s Site) -> impl Iterator<Item = (UrlId, Url)> {
        site.pages()
            .filter(|(id, _)| site.graph.get(*id).is_some_and(|node| node.known.host == self.host))
            .filter_map(|(id, _)| Some((id, site.url(id)?)))
            .filter(|(_, url)| url[..Position::AfterPort] == self.file.origin)
    }
}

fn unreachable(site: &Site) -> Vec<Finding> {
    let check = |own: OwnRobotsFile| match &own.file.outcome {
        RobotsOutcome::Unreachable { failure: Failure::Challenge(_) } => None,
        RobotsOutcome::Unreachable { failure } if !failure.is_tls_refusal() => Some(
            Finding::new(Evidence::RobotsUnreachable { failure: failure.clone() }).on_whole_site(&own.url),
        ),
        _ => None,
    };
    own_files(site).filter_map(check).collect()
}

fn blocks_site(site: &Site, page: &Page) -> Option<Finding> {
    let is_blocked = page.is(ReachFlags::START) && page.profile.verdict == Verdict::BlockedByRobots;
    (is_blocked && !site.config.is_staging)
        .then(|| Finding::new(Evidence::RobotsBlocksSite { reason: page.reason.clone() }))
}

fn too_large(site: &Site) -> Vec<Finding> {
    let check = |own: OwnRobotsFile| {
        let lint = own
            .lints()
            .into_iter()
            .find(|lint| lint.code() == "too-large" && lint.severity() == epeire_robots::Severity::Error)?;
        Some(Finding::new(Evidence::RobotsTooLarge { line: lint.line() }).on_whole_site(&own.url))
    };
    own_files(site)
        .filter(|own| own.file.content.len() > epeire_robots::SIZE_LIMIT)
        .filter_map(check)
        .collect()
}

fn not_text(site: &Site) -> Vec<Finding> {
    let check = |own: OwnRobotsFile| {
        let finding = match epeire_robots::lint_format(&own.file.content) {
            Some(lint) => Finding::new(Evidence::RobotsNotText { lint: Some((&lint).into()) }),
            None => (own.file.outcome == RobotsOutcome::BadRedirect)
                .then(|| Finding::new(Evidence::RobotsNotText { lint: None }))?,
        };
        Some(finding.on_whole_site(&own.url))
    };
    own_files(site).filter_map(check).collect()
}

fn ignored_line(site: &Site) -> Vec<Finding> {
    let is_ignored = |lint: &epeire_robots::Finding| {
        IGNORED.split(' ').any(|code| code == lint.code()) || serde_json::json!(lint)["accepted"] == false
    };
    let check = |own: OwnRobotsFile| {
        let lints = own.lints().into_iter().filter(is_ignored);
        lints.map(move |lint| {
            Finding::new(Evidence::RobotsIgnoredLine { line: lint.line(), lint: (&lint).into() })
                .on_url(&own.url)
        })
    };
    own_files(site).flat_map(check).collect()
}

fn group_shadowing(site: &Site) -> Vec<Finding> {
    let mut findings = Vec::new();
    for own in own_files(site) {
        let file = RobotsTxt::parse(&own.file.content);
        let searchers = Catalogue::builtin()
            .bots()
            .iter()
            .filter(|bot| bot.purpose() == Purpose::Search && file.names(bot));
        // A bot for images or videos fetches no page.
        let searchers = searchers.filter(|bot| bot.fallback().is_none());
        let groups: BTreeMap<_, Rules> =
            searchers.filter_map(|bot| Some((file.agents_for(bot).next()?, file.rules_for(bot)))).collect();
        let general = file.rules_for(&Bot::named(""));
        let mut opened = BTreeMap::<_, Vec<UrlId>>::new();
        for (id, url) in own.pages(site).take(if groups.is_empty() { 0 } else { usize::MAX }) {
            let Some(rule) = general.check(url.as_str()).rule().filter(|rule| !rule.allows()) else {
                continue;
            };
            for (agent, _) in groups.iter().filter(|(_, rules)| rules.check(url.as_str()).rule().is_none()) {
                opened.entry((*agent, rule.line(), rule.text())).or_default().push(id);
            }
        }
        findings.extend(opened.into_iter().filter_map(|(((group, agent), line, rule), pages)| {
            let first = pages.iter().copied().min_by_key(|&id| site.rank(id))?;
            Some(
                Finding::new(Evidence::RobotsGroupShadowing {
                    agent: agent.to_owned(),
                    group,
                    line,
                    rule: rule.to_owned(),
                    count: pages.len(),
                })
                .on(first)
                .hitting(site, pages),
            )
        }));
    }
    findings
}

fn blocked_but_linked(site: &Site, page: &Page) -> Option<Finding> {
    let rule = page.reason.blocking_rule()?;
    let is_meant = site.config.is_staging || (is_private(&page.url) && !page.is_wanted());
    (page.node.is_followed && !is_meant && !page.is(ReachFlags::START)).then(|| {
        Finding::new(Evidence::BlockedButLinked { reason: page.reason.clone(), is_wanted: page.is_wanted() })
            .caused_by(rule)
            .severity_if(
                page.is_wanted() || site.indexable_share().has_mostly(Verdict::BlockedByRobots),
                Warning,
            )
    })
}

fn blocked_resource(site: &Site, page: &Page) -> Vec<Finding> {
    let has_rules = site.robots.iter().any(|file| !file.content.is_empty());
    // The blocked file may be why the page is empty.
    let is_empty = matches!(page.reason, Reason::Blank | Reason::EmptyAfterRendering { .. });
    if !has_rules || (page.if_content().is_none() && !is_empty) {
        return Vec::new();
    }
    let edges = site.ok(site.store.edges(site.crawl.id, page.id)).unwrap_or_default();
    let code = edges.iter().filter(|edge| matches!(edge.kind, LinkKind::Script | LinkKind::Stylesheet));
    let declared = code
        .filter(|edge| site.verdict(edge.target) == Some(Verdict::BlockedByRobots))
        .filter_map(|edge| Some((site.url(edge.target)?, site.reason(edge.target)?)));
    let problems = page.render.iter().flat_map(|render| &render.problems);
    let asked = problems.filter_map(|problem| match &problem.error {
        RenderError::Blocked { line, rule } => {
            Some((problem.url.clone()?, Reason::RobotsRule { line: *line, rule: rule.clone() }))
        }
        _ => None,
    });
    let shapes_the_page = |url: &Url| {
        !is_tracker(url) && !matches!(Media::of(url, &Default::default(), &[]), Media::Image | Media::Video)
    };
    let blocked: BTreeMap<Url, Reason> =
        asked.chain(declared).filter(|(url, _)| shapes_the_page(url)).collect();
    let finding = |(url, reason): (Url, Reason)| {
        let rule = reason.blocking_rule().unwrap_or_default().to_owned();
        Finding::new(Evidence::BlockedResource { reason }).at(site, &url).caused_by(rule)
    };
    blocked.into_iter().map(finding).collect()
}

/// Those that robots.txt can turn away.
fn ai_bots(purpose: Purpose) -> impl Iterator<Item = &'static Bot> {
    let can_be_told = |bot: &Bot| bot.token().is_some() && bot.obeys() != Obedience::No && is_for_ai(bot);
    Catalogue::builtin().bots().iter().filter(move |bot| bot.purpose() == purpose && can_be_told(bot))
}

fn needs_a_policy(site: &Site) -> Option<SkipReason> {
    let stances = site.config.ai.stances();
    stances.iter().all(|(_, stance)| stance.is_none()).then(|| {
        let file = RobotsTxt::parse(own_files(site).next().map_or(&[][..], |own| &own.file.content));
        let bots = stances.iter().flat_map(|(purpose, _)| ai_bots(*purpose));
        let blocked: Vec<String> = bots
            .filter(|bot| !file.rules_for(bot).check("/").allowed())
            .map(|bot| bot.name().to_owned())
            .collect();
        SkipReason::NoPolicy { count: blocked.len(), blocked }
    })
}

/// What the search engine may index stands for the site.
fn ai_policy_mismatch(site: &Site) -> Vec<Finding> {
    let mut findings = Vec::new();
    for own in own_files(site).filter(|own| !matches!(own.file.outcome, RobotsOutcome::Unreachable { .. })) {
        let file = RobotsTxt::parse(&own.file.content);
        let stated =
            site.config.ai.stances().into_iter().filter_map(|(purpose, stance)| Some((purpose, stance?)));
        let mut bots: Vec<_> = stated
            .flat_map(|(purpose, stance)| ai_bots(purpose).map(move |bot| (bot, stance)))
            .map(|(bot, stance)| (bot, stance, file.rules_for(bot), None::<Url>))
            .collect();
        for (_, url) in own.pages(site).filter(|(id, _)| site.verdict(*id) == Some(Verdict::Indexable)) {
            for (_, stance, rules, example) in &mut bots {
                if example.as_ref().is_none_or(|example| url < *example)
                    && rules.check(url.as_str()).allowed() != (*stance == Stance::Allow)
                {
                    *example = Some(url.clone());
                }
            }
        }
        findings.extend(bots.iter().filter_map(|(bot, stance, rules, example)| {
            let rule = rules.check(example.as_ref()?.as_str()).rule();
            let finding = Finding::new(Evidence::AiBotPolicyMismatch {
                bot: bot.name().to_owned(),
                purpose: bot.purpose(),
                stance: *stance,
                example: example.clone()?,
                line: rule.map(|rule| rule.line()),
                rule: rule.map(|rule| rule.text().to_owned()),
            });
            Some(finding.on_whole_site(&own.url).caused_by(<&str>::from(bot.purpose())))
        }));
    }
    findings
}
