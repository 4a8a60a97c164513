//! The operations as programs call them: named, with JSON in and out. The JSON API and the MCP server both serve this list.
//!
//! A request is a struct whose comments describe it to its callers. None takes a path or a program.

mod audit;
mod call;
mod changes;
mod failure;
mod jobs;
mod logs;
mod paging;
mod parameters;
mod robots;
mod search;
mod tables;
mod traffic;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::Result;
use call::Call;
pub use call::{CrawlableSites, Service};
pub use failure::{Failure, FailureCode};
pub use jobs::JobStatus;
pub use paging::{DEFAULT_BYTES, Position};
pub use parameters::Parameters;
use parameters::{Common, Window};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Reads,
    /// The same, with an input that may be too long for an address.
    ReadsText,
    /// It starts or stops a job.
    Acts,
}

trait Request: DeserializeOwned + JsonSchema {
    const EFFECT: Effect = Effect::Reads;
    type Response: Response;

    fn run(self, call: &Call) -> Result<Self::Response>;
}

trait Response {
    const IS_PAGED: bool;

    fn schema(generator: &mut SchemaGenerator) -> Schema;
    fn into_parts(self) -> (Value, Option<Position>);
}

/// A response that is not paged. It is serialised at once, since it may borrow from a snapshot.
struct Whole<T>(Value, std::marker::PhantomData<T>);

impl<T> Whole<T> {
    fn of(value: impl Serialize) -> Result<Whole<T>> {
        Ok(Whole(json!(value), std::marker::PhantomData))
    }
}

impl<T: JsonSchema> Response for Whole<T> {
    const IS_PAGED: bool = false;

    fn schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }

    fn into_parts(self) -> (Value, Option<Position>) {
        (self.0, None)
    }
}

pub struct Answer {
    pub body: Value,
    /// For a list.
    pub position: Option<Position>,
    /// What the terminal says on standard error. Those that a reader must not miss come first.
    pub notes: Vec<String>,
    pub project: Option<String>,
}

type Run = fn(Map<String, Value>, &Call) -> Result<(Value, Option<Position>)>;

pub struct Operation {
    /// The words of its command, as a path.
    pub name: &'static str,
    pub effect: Effect,
    pub is_paged: bool,
    pub response_schema: fn(&mut SchemaGenerator) -> Schema,
    own_parameters: fn() -> Parameters,
    run: Run,
}

const fn operation<R: Request>(name: &'static str) -> Operation {
    Operation {
        name,
        effect: R::EFFECT,
        is_paged: R::Response::IS_PAGED,
        response_schema: R::Response::schema,
        own_parameters: Parameters::of::<R>,
        run: |arguments, call| Ok(parameters::read::<R>(&arguments)?.run(call)?.into_parts()),
    }
}

pub const OPERATIONS: &[Operation] = &[
    operation::<audit::Projects>("projects"),
    operation::<audit::Summary>("overview"),
    operation::<audit::Findings>("audit"),
    operation::<audit::Priorities>("audit/priorities"),
    operation::<audit::Checks>("audit/list"),
    operation::<audit::Explain>("audit/explain"),
    operation::<audit::Accepted>("audit/accepted"),
    operation::<audit::ByDesign>("audit/by-design"),
    operation::<audit::Inspect>("inspect"),
    operation::<tables::Pages>("pages"),
    operation::<tables::Links>("links"),
    operation::<search::Suggest>("links/suggest"),
    operation::<tables::Export>("export"),
    operation::<tables::Sql>("sql"),
    operation::<tables::SqlSchema>("sql/schema"),
    operation::<tables::Extract>("extract"),
    operation::<tables::Schedule>("schedule"),
    operation::<search::Search>("search"),
    operation::<search::Why>("search/why"),
    operation::<changes::Diff>("diff"),
    operation::<changes::Redirects>("redirects"),
    operation::<changes::RecheckResult>("recheck"),
    operation::<logs::Budget>("budget"),
    operation::<logs::Imports>("logs/list"),
    operation::<logs::Report>("logs/report"),
    operation::<logs::Urls>("logs/urls"),
    operation::<logs::Replay>("logs/replay"),
    operation::<traffic::Imports>("traffic/list"),
    operation::<traffic::Report>("traffic/report"),
    operation::<traffic::StepPages>("traffic/pages"),
    operation::<robots::File>("robots"),
    operation::<robots::Test>("robots/test"),
    operation::<robots::Diff>("robots/diff"),
    operation::<robots::Lint>("robots/lint"),
    operation::<robots::Access>("robots/bots"),
    operation::<robots::Bots>("bots/list"),
    operation::<jobs::Status>("job"),
    operation::<jobs::StartCrawl>("job/crawl"),
    operation::<jobs::StartRecheck>("job/recheck"),
    operation::<jobs::Stop>("job/stop"),
];

impl Operation {
    pub fn named(name: &str) -> Option<&'static Operation> {
        OPERATIONS.iter().find(|operation| operation.name == name)
    }

    /// Its own, and those that all share.
    pub fn parameters(&self) -> Parameters {
        let all = (self.own_parameters)().and(Parameters::of::<Common>());
        if self.is_paged { all.and(Parameters::of::<Window>()) } else { all }
    }

    pub fn call(&self, service: &Service, arguments: Map<String, Value>) -> Result<Answer, Failure> {
        let language = service.workspace.app().options.language;
        let refusal = |error| Failure::of(&error, "", language);
        self.parameters().check_names(&arguments).map_err(refusal)?;
        let call = Call::new(service, &arguments).map_err(refusal)?;
        let (body, position) = (self.run)(arguments, &call).map_err(|error| call.failure(&error))?;
        Ok(call.answer(body, position))
    }
}
