//! The tools. One that serves several operations takes a `view`, and the first is its default.

use std::time::{Duration, Instant};

use epeire_app::api::{Effect, Failure, FailureCode, Operation, Parameters, Service};
use epeire_text::t;
use rmcp::model::{self, ToolAnnotations};
use serde_json::{Map, Value, json};

use crate::answer::{self, Size};

const DEFAULT_ROWS: u64 = 20;
/// Clients give up on a call after a minute.
const RECHECK_WAIT: Duration = Duration::from_secs(40);
const RECHECK: &str = "job/recheck";

pub struct Tool {
    pub name: &'static str,
    purpose: &'static str,
    /// Each with the name of its operation.
    views: &'static [(&'static str, &'static str)],
}

pub const TOOLS: [Tool; 12] = [
    Tool {
        name: "overview",
        purpose: "The state of a site at a glance, and the list of projects.",
        views: &[("site", "overview"), ("projects", "projects")],
    },
    Tool {
        name: "audit",
        purpose: "What is wrong with the site. Begin here.",
        views: &[
            ("priorities", "audit/priorities"),
            ("findings", "audit"),
            ("checks", "audit/list"),
            ("accepted", "audit/accepted"),
            ("by-design", "audit/by-design"),
        ],
    },
    Tool {
        name: "inspect",
        purpose: "Why one page is, or is not, eligible for Google's index.",
        views: &[("url", "inspect")],
    },
    Tool {
        name: "list",
        purpose: "Pages and links by filter.",
        views: &[
            ("pages", "pages"),
            ("links", "links"),
            ("links-to-add", "links/suggest"),
            ("extract", "extract"),
        ],
    },
    Tool {
        name: "sql",
        purpose: "For a question that the other tools do not answer.",
        views: &[("query", "sql"), ("schema", "sql/schema")],
    },
    Tool {
        name: "search",
        purpose: "Which pages a search would find.",
        views: &[("results", "search"), ("why", "search/why")],
    },
    Tool {
        name: "robots",
        purpose: "Read robots.txt, and try a change before it is published.",
        views: &[
            ("file", "robots"),
            ("test", "robots/test"),
            ("diff", "robots/diff"),
            ("lint", "robots/lint"),
            ("bots", "robots/bots"),
        ],
    },
    Tool {
        name: "compare",
        purpose: "Check a release or a migration.",
        views: &[("changes", "diff"), ("redirects", "redirects")],
    },
    Tool {
        name: "logs",
        purpose: "Server logs and crawl budget.",
        views: &[
            ("report", "logs/report"),
            ("urls", "logs/urls"),
            ("budget", "budget"),
            ("replay", "logs/replay"),
        ],
    },
    Tool {
        name: "traffic",
        purpose: "Clicks, impressions and Google's own index status.",
        views: &[("report", "traffic/report"), ("pages", "traffic/pages")],
    },
    Tool {
        name: "crawl",
        purpose: "Crawl a whole site, which may take hours. After `start`, ask for `status` until `is_over`. After a small fix, use `recheck`.",
        views: &[("status", "job"), ("start", "job/crawl"), ("stop", "job/stop")],
    },
    Tool {
        name: "recheck",
        purpose: "Says which findings are gone after a fix. On a large site `start` answers with the job's status: ask `crawl` until `is_over`, then ask for `result`.",
        views: &[("start", RECHECK), ("result", "recheck")],
    },
];

fn operation(name: &str) -> &'static Operation {
    Operation::named(name).expect("each view names an operation")
}

impl Tool {
    pub fn only_reads(&self) -> bool {
        self.views.iter().all(|(_, name)| operation(name).effect != Effect::Acts)
    }

    pub fn describe(&self) -> model::Tool {
        let mut description = self.purpose.to_owned();
        let mut all = Parameters::default();
        for (view, name) in self.views {
            let own = operation(name).parameters();
            if self.views.len() == 1 {
                description += &format!(" {}", own.description);
                all = own;
                break;
            }
            let is_shared = |name: &str| ["project", "crawl", "lang", "limit", "offset"].contains(&name);
            let mark =
                |name: &String| if own.required.contains(name) { name.clone() } else { format!("{name}?") };
            let names: Vec<String> =
                own.properties.keys().filter(|name| !is_shared(name)).map(mark).collect();
            description += &format!("\n- view `{view}`({}): {}", names.join(", "), own.description);
            for (name, schema) in own.properties {
                all.properties.entry(name).or_insert(schema);
            }
        }
        if self.views.len() > 1 {
            let views: Vec<&str> = self.views.iter().map(|(view, _)| *view).collect();
            let description = "By default, the first that takes the other arguments.";
            all.properties.insert(
                "view".to_owned(),
                json!({ "type": "string", "enum": views, "description": description }),
            );
        }
        all.properties.insert("limit".to_owned(), json!({ "type": "integer", "minimum": 1, "maximum": 10_000, "description": "Rows to return. It also allows a larger answer." }));
        let only_reads = self.only_reads();
        let schema = all.schema().as_object().cloned().unwrap_or_default();
        model::Tool::new(self.name, description, schema).with_annotations(
            ToolAnnotations::new().read_only(only_reads).destructive(false).open_world(!only_reads),
        )
    }

    /// With no `view`, the first that takes the arguments, so that `query` and `url` mean `why`.
    fn choose(&self, view: Option<Value>, arguments: &Map<String, Value>) -> Option<&'static Operation> {
        if let Some(view) = view {
            return self.views.iter().find(|(own, _)| view == *own).map(|(_, name)| operation(name));
        }
        let mut operations = self.views.iter().map(|(_, name)| operation(name));
        let first = operations.clone().next();
        // Nothing is started or stopped by a guess.
        let fits = |own: &&Operation| {
            let known = own.parameters().properties;
            own.effect != Effect::Acts && arguments.keys().all(|name| known.contains_key(name))
        };
        first.filter(|first| first.effect == Effect::Acts).or_else(|| operations.find(fits)).or(first)
    }

    pub fn call(&self, service: &Service, mut arguments: Map<String, Value>) -> Result<Value, Failure> {
        arguments.retain(|_, value| !value.is_null());
        let view = arguments.remove("view");
        let limit = arguments.remove("limit");
        let size = Size::of(limit.as_ref().and_then(Value::as_u64));
        let mut operation = self.choose(view.clone(), &arguments).ok_or_else(|| {
            let known: Vec<&str> = self.views.iter().map(|(view, _)| *view).collect();
            let text = service.workspace.app().options.language.text();
            let view = view.as_ref().and_then(Value::as_str);
            let message = t!(text, "usage-not-among", argument = "view", value = view, known = known);
            Failure { code: FailureCode::BadRequest, message }
        })?;
        if operation.name == RECHECK {
            operation.call(service, arguments.clone())?;
            arguments.retain(|name, _| ["project", "lang"].contains(&name.as_str()));
            operation = self::operation(if ends_in_time(service) { "recheck" } else { "job" });
        }
        if operation.is_paged {
            arguments.insert("limit".to_owned(), limit.unwrap_or(DEFAULT_ROWS.into()));
        }
        Ok(answer::of(operation.call(service, arguments)?, size))
    }
}

fn ends_in_time(service: &Service) -> bool {
    let began = Instant::now();
    let stage = || service.workspace.job().map(|job| job.state().stage);
    while stage().is_some_and(|stage| !stage.is_over()) && began.elapsed() < RECHECK_WAIT {
        std::thread::sleep(Duration::from_millis(50));
    }
    stage().is_some_and(|stage| stage.is_over())
}
