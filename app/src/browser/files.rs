//! Files that the player hands over, and one handed back.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use web_sys::{Blob, Event, HtmlElement, Url};

use super::{property, try_call};

pub struct File(Blob);

impl File {
    /// The first file that was chosen, dropped or pasted.
    pub fn from_event(event: &Event) -> Option<Self> {
        let holders = ["target", "dataTransfer", "clipboardData"].map(|name| property(event, name));
        let first = |holder: &JsValue| property(&property(holder, "files"), "0").dyn_into().ok();
        let file = holders.iter().find_map(first).map(Self)?;
        if property(&holders[0], "type") == "file" {
            // Otherwise choosing the same file again would not count as a change.
            _ = js_sys::Reflect::set(&holders[0], &"value".into(), &"".into());
        }
        Some(file)
    }

    pub fn is_picture(&self) -> bool {
        self.0.type_().starts_with("image/")
    }

    pub fn blob(&self) -> &Blob {
        &self.0
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    pub async fn bytes(&self) -> Option<Vec<u8>> {
        Some(Uint8Array::new(&try_call(&self.0, "arrayBuffer", &[]).await?).to_vec())
    }
}

/// The text that was dropped or pasted.
pub fn carried_text(event: &Event) -> Option<String> {
    let carrier = ["dataTransfer", "clipboardData"]
        .into_iter()
        .map(|name| property(event, name))
        .find(JsValue::is_object)?;
    carrier
        .unchecked_into::<web_sys::DataTransfer>()
        .get_data("text/plain")
        .ok()
        .filter(|text| !text.is_empty())
}

pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Some(())
}

#[wasm_bindgen(raw_module = "./save-picture.js")]
extern "C" {
    /// As a PNG if the name ends in `.png`.
    #[wasm_bindgen(js_name = savePicture)]
    pub fn save_picture(name: &str, svg: &str);
}
