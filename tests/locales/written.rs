//! The messages in Fluent source.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::Messages;

pub fn messages(source: &str) -> Messages {
    let resource = fluent_syntax::parser::parse(source)
        .unwrap_or_else(|(_, errors)| panic!("this is not Fluent: {errors:?}"));
    let mut messages = Messages::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let name = message.id.name;
        let value = message.value.iter().map(|pattern| (name.to_owned(), pattern));
        let parts = message.attributes.iter();
        let parts = parts.map(|part| (format!("{name}.{}", part.id.name), &part.value));
        for (id, pattern) in value.chain(parts) {
            let earlier = messages.insert(id, variables(pattern).into_iter().collect());
            assert_eq!(earlier, None, "{name} is written twice");
        }
    }
    messages
}

fn variables(pattern: &Pattern<&str>) -> Vec<String> {
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => variable(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let inside = variants.iter().flat_map(|variant| variables(&variant.value));
            inside.chain(variable(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn variable(inline: &InlineExpression<&str>) -> Vec<String> {
    match inline {
        InlineExpression::VariableReference { id } => vec![id.name.to_owned()],
        InlineExpression::StringLiteral { .. } => Vec::new(),
        other => panic!("messages are whole sentences, with only variables in them: {other:?}"),
    }
}
