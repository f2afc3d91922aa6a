// Words that take back an order by naming it.

#include "games/rome_expands/reader/grammar.hpp"

namespace cursus::rome_expands {
namespace {

std::vector<Verb> verbs_named_by(const std::string& word) {
  using enum Verb;
  if (is_among(word, "attack invade invasion besiege siege assault")) return {attack, attack_army};
  if (is_among(word, "move march sail"))
    return {move, attack, attack_army, relieve, hold, go_defensive, lift_siege};
  if (is_among(word, "relieve relief")) return {relieve};
  if (is_among(word, "ally alliance")) return {ally};
  if (word == "pact") return {pact};
  if (word == "challenge") return {challenge};
  if (word == "offer") return {ally, pact, challenge};
  return {};
}

}  // namespace

bool Withdrawal::is_of(const Pack& pack, const Order& order) const {
  return contains(verbs, order.verb) && !order.always &&
         (!name || order.to == name || (order.other && order.other == pack.places[*name].home_of));
}

std::optional<Withdrawal> withdrawal_in(const text::Phrasebook& names, Tokens tokens) {
  const auto end =
      std::ranges::find_if(tokens, [](const text::Token& token) { return is_among(token.text, ", - and"); });
  const Shape shape = shape_of(names, {tokens.begin(), end});
  std::span<const std::string> words = shape.words;
  const auto take = [&](std::string_view list) {
    const bool found = !words.empty() && is_among(words.front(), list);
    if (found) words = words.subspan(1);
    return found;
  };
  Withdrawal withdrawal{.size = static_cast<std::size_t>(end - tokens.begin())};
  if (take("call")) {
    if (!take("off")) return std::nullopt;
  } else if (!take("cancel scrap scratch forget drop abort withdraw retract")) {
    take("do");
    if (!take("not dont")) return std::nullopt;
    withdrawal.forbids = true;
  }
  for (const std::string& word : words) {
    const std::vector<Verb> verbs = verbs_named_by(word);
    if (verbs.empty() && !is_among(word, "@ that about order on to of into against with after all"))
      return std::nullopt;
    if (withdrawal.verbs.empty()) withdrawal.verbs = verbs;
  }
  // "Don't attack Syria and move to Egypt" may forbid both.
  if (withdrawal.verbs.empty() || shape.names.size() > 1 || shape.person == Shape::Person::third ||
      (withdrawal.forbids && end != tokens.end() && end->text == "and"))
    return std::nullopt;
  if (!shape.names.empty()) withdrawal.name = shape.names.front();
  return withdrawal;
}

}  // namespace cursus::rome_expands
