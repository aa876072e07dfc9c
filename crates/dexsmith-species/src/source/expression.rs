//! Evaluates the integer expressions in C macros and constant lists.

const MAX_NESTING_DEPTH: usize = 8;

type BinaryOperation = fn(i64, i64) -> Option<i64>;

/// In order of increasing precedence.
const OPERATORS_BY_PRECEDENCE: [&[(&str, BinaryOperation)]; 4] = [
    &[("|", |left, right| Some(left | right))],
    &[("<<", |left, right| left.checked_shl(right.try_into().ok()?))],
    &[("+", i64::checked_add), ("-", i64::checked_sub)],
    &[("*", i64::checked_mul), ("/", i64::checked_div)],
];

pub(crate) fn is_c_identifier(name: &str) -> bool {
    name.starts_with(|character: char| !character.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// Returns `None` if `expression` is malformed, overflows, or has an identifier that `resolve_name` does not resolve.
pub(crate) fn evaluate_expression(expression: &str, resolve_name: &mut dyn FnMut(&str) -> Option<i64>) -> Option<i64> {
    let mut parser = ExpressionParser { unread_text: expression, resolve_name, nesting_depth: 0 };
    let value = parser.parse_binary_expression(0)?;
    parser.unread_text.trim().is_empty().then_some(value)
}

struct ExpressionParser<'a> {
    unread_text: &'a str,
    resolve_name: &'a mut dyn FnMut(&str) -> Option<i64>,
    nesting_depth: usize,
}

impl ExpressionParser<'_> {
    /// Consumes `symbol` and returns `true` if it is the next token.
    fn consume_symbol(&mut self, symbol: &str) -> bool {
        let Some(unread_text) = self.unread_text.trim_start().strip_prefix(symbol) else { return false };
        self.unread_text = unread_text;
        true
    }

    fn parse_binary_expression(&mut self, precedence: usize) -> Option<i64> {
        let Some(operators) = OPERATORS_BY_PRECEDENCE.get(precedence) else { return self.parse_operand() };
        let mut value = self.parse_binary_expression(precedence + 1)?;
        while let Some((_, operation)) = operators.iter().find(|(symbol, _)| self.consume_symbol(symbol)) {
            value = operation(value, self.parse_binary_expression(precedence + 1)?)?;
        }
        Some(value)
    }

    fn parse_operand(&mut self) -> Option<i64> {
        if self.nesting_depth < MAX_NESTING_DEPTH && self.consume_symbol("(") {
            self.nesting_depth += 1;
            let value = self.parse_binary_expression(0)?;
            self.nesting_depth -= 1;
            return self.consume_symbol(")").then_some(value);
        }
        let text = self.unread_text.trim_start();
        let token_length = text.find(|character: char| !character.is_ascii_alphanumeric() && character != '_');
        let (token, unread_text) = text.split_at(token_length.unwrap_or(text.len()));
        self.unread_text = unread_text;
        if is_c_identifier(token) { (self.resolve_name)(token) } else { parse_integer_literal(token) }
    }
}

fn parse_integer_literal(literal: &str) -> Option<i64> {
    let digits = literal.trim_end_matches(['u', 'U']);
    match digits.strip_prefix("0x").or_else(|| digits.strip_prefix("0X")) {
        Some(hex_digits) => i64::from_str_radix(hex_digits, 16).ok(),
        None => i64::from_str_radix(digits, if digits.starts_with('0') { 8 } else { 10 }).ok(),
    }
}
