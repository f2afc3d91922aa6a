// English to typed orders. All that a text says of a battle becomes one order, which stands or falls whole.

#include <algorithm>

#include <fmt/core.h>

#include "games/hannibal/clauses.hpp"
#include "games/hannibal/rules.hpp"
#include "games/hannibal/words.hpp"

namespace cursus::hannibal {
namespace {

bool is_about_a_battle(const text::Sentence& sentence) {
  const auto any_of = [&](std::initializer_list<int> terms) {
    return std::ranges::any_of(terms, [&](int term) { return sentence.find(term).has_value(); });
  };
  const bool has_facts = any_of({cu_word, a_list, a_captain, rated, space_word, provinces_word, numidia_word,
                                 one_stand, elephants_word});
  if (sentence.peek(a_side) &&
      any_of({attacks, intercepts, subjugates, failed_to_avoid, controls, fields, lost, withdrew, slain}))
    return true;
  if (any_of({has, controls, fields}) && has_facts) return true;
  if (any_of({attacks, intercepts, subjugates}) && any_of({a_side})) return true;
  return any_of({failed_to_avoid, withdrew}) ||
         (any_of({lost}) && any_of({text::number, nothing, general_word}));
}

Json victory_in(const Pack& pack, text::Sentence& sentence) {
  const auto side = sentence.take(a_side);
  if (!side || *side == tribes || !sentence.take(won_the_war) || !sentence.done())
    sentence.stumble(fmt::format("To end the campaign, write \"{} has won the war\".", pack.name_of(0)));
  return {{"verb", "victory"}, {"faction", pack.id_of(static_cast<Side>(*side))}};
}

}  // namespace

Instructions orders_in(const Pack& pack, std::optional<Side> writer, std::vector<text::Sentence> sentences) {
  Instructions read;
  Instruction battle{.order = {{"verb", "battle"}}};
  for (text::Sentence& sentence : sentences) {
    const bool ends = sentence.find(won_the_war).has_value();
    if (!ends && !is_about_a_battle(sentence)) continue;
    try {
      tabletop::require_plain_order(sentence);
      if (ends) {
        read.lines.push_back({.source = sentence.source(), .order = victory_in(pack, sentence)});
        continue;
      }
      read_clauses(pack, writer, sentence, battle.order);
      battle.source.append(battle.source.empty() ? "" : " ").append(sentence.source());
    } catch (const Refusal& refusal) {
      read.lines.push_back({.source = sentence.source(), .problem = refusal.what()});
    }
  }
  if (battle.source.empty()) return read;
  try {
    if (!std::ranges::all_of(read.lines, &Instruction::is_to_be_checked))
      throw Refusal(Cause::impossible,
                    "This was not entered, as another sentence could not be read. Send them all again.");
    if (battle.order.contains("set_up")) finish_set_up(battle.order["set_up"]);
    read.lines.insert(read.lines.begin(), battle);
  } catch (const Refusal& refusal) {
    read.lines.push_back({.source = battle.source, .problem = refusal.what()});
  }
  return read;
}

}  // namespace cursus::hannibal
