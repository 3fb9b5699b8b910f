//! Changes one value of a JSON input. Changing its bytes nearly always ends at the parser.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use serde_json::{Value, json};

const EDGES: [u64; 9] = [0, 16, 99, 200, 255, 65_535, 100_000, u32::MAX as u64, u64::MAX];

type MutateBytes<'a> = &'a dyn Fn(&mut Vec<u8>);

/// `None` if it is the bytes' turn. A first byte that is no JSON stays as it is.
pub fn mutate(input: &[u8], seed: u32, mutate_bytes: MutateBytes) -> Option<Vec<u8>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    if rng.random_ratio(1, 5) {
        return None;
    }
    let (head, json) = input.split_at_checked(usize::from(*input.first()? != b'{'))?;
    let mut root: Value = serde_json::from_slice(json).ok()?;
    let donor = somewhere(&mut root, &mut rng).clone();
    change(somewhere(&mut root, &mut rng), donor, &mut rng, mutate_bytes);
    Some([head, root.to_string().as_bytes()].concat())
}

/// Walks down from the top, so that a long list of actions does not draw every change.
fn somewhere<'a>(value: &'a mut Value, rng: &mut impl Rng) -> &'a mut Value {
    let count = children(value).len();
    if count == 0 || rng.random_ratio(1, 10) {
        return value;
    }
    let children = children(value);
    let weights = Vec::from_iter(children.iter().map(|child| weight(child)));
    let mut lot = rng.random_range(0..weights.iter().sum::<usize>());
    let passed = weights.iter().take_while(|&&it| lot.checked_sub(it).map(|it| lot = it).is_some());
    somewhere(children.into_iter().nth(passed.count()).expect("the lot is within the sum"), rng)
}

fn weight(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.len().min(6) * items.first().map_or(0, weight),
        Value::Object(keys) => 1 + keys.values().map(weight).sum::<usize>(),
        _ => 1,
    }
}

fn children(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(keys) => keys.values_mut().collect(),
        _ => Vec::new(),
    }
}

fn change(value: &mut Value, donor: Value, rng: &mut impl Rng, mutate_bytes: MutateBytes) {
    let count = children(value).len().max(1);
    let (one, other) = (rng.random_range(0..count), rng.random_range(0..count));
    let mutate_text = |text: &str| {
        let mut bytes = text.as_bytes().to_vec();
        mutate_bytes(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    };
    match (rng.random_range(0..8), value) {
        (0, value) => *value = donor,
        (1, value) if rng.random() => {
            *value = json!([null, [], {}, "", -1, 0.5, true, 1])[rng.random_range(0..8)].take();
        }
        (_, Value::Bool(flag)) => *flag = !*flag,
        (_, Value::String(text)) => *text = mutate_text(text),
        (way, value @ (Value::Number(_) | Value::Null)) => {
            let near = match way {
                ..5 => value.as_u64().unwrap_or_default(),
                _ => EDGES[rng.random_range(0..EDGES.len())],
            };
            *value = near.saturating_add_signed(rng.random_range(-2..=2)).into();
        }
        (_, Value::Array(items)) if items.is_empty() => items.push(donor),
        (..3, Value::Array(items)) => items.swap(one, other),
        (3, Value::Array(items)) => drop(items.remove(one)),
        (4, Value::Array(items)) => items.insert(one, items[other].clone()),
        (5, Value::Array(items)) => items.clear(),
        (_, Value::Array(items)) => items.truncate(one),
        (way, Value::Object(keys)) => {
            let key = keys.keys().nth(one).cloned().unwrap_or_default();
            let old = keys.remove(&key).unwrap_or(donor);
            if way > 5 {
                keys.insert(key.clone(), old.clone());
            }
            if way > 4 {
                keys.insert(mutate_text(&key), old);
            }
        }
    }
}
