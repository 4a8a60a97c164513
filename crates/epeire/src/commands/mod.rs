pub mod bots;
pub mod crawl;
pub mod data;
pub mod robots;
pub mod schedule;
pub mod search;
pub mod sitemap;
