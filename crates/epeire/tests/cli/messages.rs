//! Everything that Epeire can say exists in both languages.

use std::path::Path;

use epeire_audit::budget::RequestClass;
use epeire_text::Language;
use regex::Regex;
use strum::VariantNames;

use crate::support::*;

#[test]
fn every_code_has_a_message() {
    let checks: Vec<&str> = epeire_audit::Check::all().map(|check| check.id).collect();
    let has_remedy = |class: &&str| class.parse().is_ok_and(RequestClass::has_remedy);
    let remedied: Vec<&str> = RequestClass::VARIANTS.iter().copied().filter(has_remedy).collect();
    let topics = [
        ("verdict", epeire_model::Verdict::VARIANTS),
        ("reason", epeire_model::Reason::VARIANTS),
        ("failure", epeire_model::Failure::VARIANTS),
        ("certificate", epeire_model::CertificateFault::VARIANTS),
        ("robots", epeire_model::RobotsOutcome::VARIANTS),
        ("sitemap", epeire_model::SitemapOutcome::VARIANTS),
        ("stop", epeire_model::Stop::VARIANTS),
        ("store", epeire_store::StoreError::VARIANTS),
        ("table", epeire_table::read::Cause::VARIANTS),
        ("defect", epeire_page::sitemap::Defect::VARIANTS),
        ("xml", epeire_page::sitemap::XmlError::VARIANTS),
        ("notice", epeire_crawl::Notice::VARIANTS),
        ("setup", epeire_crawl::SetupError::VARIANTS),
        ("lint", epeire_robots::Finding::CODES),
        ("mend", epeire_robots::Finding::CODES),
        ("refusal", epeire_robots::Refusal::VARIANTS),
        ("outbound", epeire_model::Outbound::VARIANTS),
        ("render", epeire_model::RenderOutcome::VARIANTS),
        ("preference", epeire_model::Preference::VARIANTS),
        ("withheld", epeire_search::Withheld::VARIANTS),
        ("standing", epeire_search::Standing::VARIANTS),
        ("pdf", epeire_search::pdf::PdfFault::VARIANTS),
        ("trouble", epeire_model::RenderError::VARIANTS),
        ("why", epeire_crawl::revisit::Why::VARIANTS),
        ("note", epeire_audit::Note::VARIANTS),
        ("severity", epeire_model::Severity::VARIANTS),
        ("basis", epeire_audit::Basis::VARIANTS),
        ("rests", epeire_audit::Basis::VARIANTS),
        ("lack", epeire_model::SkipReason::VARIANTS),
        ("chapter", epeire_audit::inspection::InspectionSection::VARIANTS),
        ("story", epeire_audit::inspection::Line::VARIANTS),
        ("step", epeire_audit::funnel::Step::VARIANTS),
        ("agreement", epeire_audit::funnel::Agreement::VARIANTS),
        ("changes", epeire_model::PageChange::VARIANTS),
        ("feature", epeire_audit::rich_results::RichResult::VARIANTS),
        ("expected", epeire_audit::rich_results::Expected::VARIANTS),
        ("validity", epeire_audit::rich_results::Status::VARIANTS),
        ("eligibility", epeire_audit::rich_results::Eligibility::VARIANTS),
        ("waste", RequestClass::VARIANTS),
        ("saving", &remedied),
        ("activity", epeire_audit::logs::Activity::VARIANTS),
        ("closing", epeire_audit::budget::Closing::VARIANTS),
        ("change", epeire_audit::diff::Kind::VARIANTS),
        ("move", epeire_audit::diff::Move::VARIANTS),
        (
            "aspect-of",
            &[
                "status",
                "redirect",
                "robots",
                "canonical",
                "title",
                "description",
                "h1",
                "hreflang",
                "structured-data",
                "text",
                "links",
                "headings",
                "language",
                "file",
                "other",
            ],
        ),
        ("severity", epeire_audit::diff::Harm::VARIANTS),
        ("diff-setting", epeire_audit::diff::Setting::VARIANTS),
        ("ground", epeire_audit::migration::Ground::VARIANTS),
        ("map-problem", epeire_audit::migration::Problem::VARIANTS),
        ("map-doubt", epeire_audit::migration::Doubt::VARIANTS),
        ("regression", epeire_audit::regressions::Regression::VARIANTS),
        ("proof", epeire_model::Proof::VARIANTS),
        ("api", epeire_traffic::api::ApiError::VARIANTS),
        ("layout", epeire_logs::Layout::VARIANTS),
        ("skip", epeire_logs::Skip::VARIANTS),
        ("unusable", epeire_logs::Refusal::VARIANTS),
        ("traffic-refused", epeire_traffic::export::Refusal::VARIANTS),
        ("traffic-import-kind", epeire_model::traffic::TrafficKind::VARIANTS),
        ("traffic-import-source", epeire_model::traffic::TrafficSource::VARIANTS),
        ("section", epeire_audit::logs::Section::VARIANTS),
        ("meaning", epeire_model::Verdict::VARIANTS),
        ("fleet", epeire_crawl::fleet::Event::VARIANTS),
        ("recheck-state", epeire_app::recheck::State::VARIANTS),
        ("doctor-subject", epeire_app::doctor::Subject::VARIANTS),
        ("caveat", epeire_app::Caveat::VARIANTS),
        ("family", &epeire_audit::FAMILIES.map(|family| family.id)),
        ("check", &checks),
        ("found", &checks),
        ("impact", &checks),
        ("remedy", &checks),
    ];
    for (topic, codes) in topics {
        for code in codes {
            assert!(Language::En.text().has(&format!("{topic}-{code}")), "{topic}-{code}");
        }
    }
}

pub fn sources(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| sources(&entry.path())).collect(),
        Err(_) if path.extension() == Some("rs".as_ref()) => std::fs::read_to_string(path).unwrap(),
        Err(_) => String::new(),
    }
}

#[test]
fn every_id_in_the_code_has_a_message() {
    let code = ["src", "../epeire-app/src", "../epeire-web/src"]
        .map(|folder| sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)))
        .concat();
    let calls =
        Regex::new(r#"(?:say!\(\s*(?:[\w.]+,\s*)?|counted\(|message!\(\s*)"(\w+(?:-\w+)+)""#).unwrap();
    let ids: Vec<&str> = calls.captures_iter(&code).map(|call| call.get(1).unwrap().as_str()).collect();
    assert!(ids.len() > 50);
    for id in ids {
        assert!(Language::En.text().has(id), "{id}");
    }
}

#[test]
fn a_french_locale_translates_the_words_and_not_the_ids() {
    let site = Site::of([("/", links("/a"))]);
    let user = User::new().with("LANG", "fr_FR.UTF-8");
    assert_has(user.crawl(&site, "").exits(0).out, "Introuvable (404)");
    assert_eq!(user.pages(&site)["/a"]["verdict"], "not-found");
    assert_has(user.run("crawl --help").exits(0).out, "Exemples");
    assert_has(user.run("crawl --rate vite").exits(2).err, "erreur");
    assert_has(user.run("crawl --lang en --pase max").exits(2).err, "Did you mean --pace?");
}
