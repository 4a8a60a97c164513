//! What the shop sells and says.

#[derive(Clone, Copy)]
pub struct Item {
    pub path: &'static str,
    pub title: &'static str,
    pub text: &'static str,
}

pub const AISLES: [&str; 4] = ["/thes-verts/", "/thes-noirs/", "/infusions/", "/accessoires/"];
pub const JOURNAL: &str = "/journal/";
pub const SORTS: [&str; 4] = ["prix", "nom", "note", "nouveaute"];

pub fn items() -> impl Iterator<Item = Item> {
    include_str!("stock.txt").lines().filter(|line| line.starts_with('/')).filter_map(|line| {
        let mut parts = line.split(" | ");
        Some(Item { path: parts.next()?, title: parts.next()?, text: parts.next()? })
    })
}

impl Item {
    pub fn is_product(self) -> bool {
        AISLES.iter().any(|aisle| self.path.starts_with(aisle) && self.path != *aisle)
    }

    pub fn picture(self) -> String {
        format!("/images/{}.svg", self.path.rsplit('/').next().unwrap_or_default())
    }

    pub fn price(self) -> usize {
        6 + self.text.len() % 19
    }
}
