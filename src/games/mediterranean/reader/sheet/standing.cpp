#include "games/mediterranean/reader/sheet/standing.hpp"

#include <set>

#include "games/mediterranean/orders/table.hpp"
#include "games/mediterranean/reader/meaning/frame.hpp"
#include "games/mediterranean/reader/sheet/remarks.hpp"

namespace cursus::mediterranean::reader {
namespace {

/// The force that a deed is an order for, if it is for one.
ForceRef* force_in(Deed& deed) {
  return std::visit(
      [](auto& kind) -> ForceRef* {
        if constexpr (requires { kind.force.number; }) return &kind.force;
        return nullptr;
      },
      deed);
}

std::set<ForceRef> busy_forces(const Script& script, const Scene& scene) {
  std::vector<Order> orders = script.cancels_all ? std::vector<Order>{} : scene.standing;
  for (const Sentence& sentence : script.sentences) std::erase(orders, sentence.withdrawn);
  for (const Sentence& sentence : script.sentences) {
    if (sentence.order) orders.push_back(*sentence.order);
  }
  std::set<ForceRef> busy;
  for (Order& order : orders) {
    // These two go with any other order.
    if (std::holds_alternative<Evade>(order.deed) || std::holds_alternative<Retreat>(order.deed)) continue;
    for (const ForceRef& force : forces_ordered(order.deed)) busy.insert(force);
    if (const ForceRef* force = force_in(order.deed)) busy.insert(*force);
  }
  return busy;
}

/// Whether a player would call it that force's order.
bool is_order_of(Deed deed, const ForceRef& force) {
  if (const auto* build = std::get_if<Build>(&deed))
    return force == build->force.value_or(garrison_ref(force.faction, build->place.value_or(PlaceId{})));
  const auto* merge = std::get_if<Merge>(&deed);
  if (merge != nullptr && merge->force.kind == ForceKind::garrison && merge->into == force) return true;
  const ForceRef* named = force_in(deed);
  return (named != nullptr && *named == force) || contains(forces_ordered(deed), force);
}

/// How many of a phrase's words are among `choices`.
std::ptrdiff_t count_among(const Word& word, std::initializer_list<std::string_view> choices) {
  return std::ranges::count_if(text::tokenise(word.text),
                               [&](const text::Token& token) { return contains(choices, token.text); });
}

std::ptrdiff_t cancelling_words(const Word& word) {
  return count_among(word, {"cancel", "scratch", "scrap", "delete", "rescind", "revoke"});
}

bool says_no_more_than_cancel(const Word& word) {
  return word.is_any({Term::lead, Term::also, Term::comma, Term::stop, Term::possessive}) ||
         cancelling_words(word) +
                 count_among(word, {"please", "also", "too", "all", "the", "my", "our", "earlier", "previous",
                                    "order", "orders", "for", "of", "to"}) ==
             std::ranges::count(word.text, ' ') + 1;
}

/// Empty unless the words do nothing but cancel the orders of the writer's own forces.
std::vector<ForceRef> forces_cancelled(Words words, const Scene& scene) {
  Clause clause;
  for (Cursor cursor(words); !cursor.done();) {
    const std::vector<Mention> forces = parse_forces(cursor, scene);
    for (const Mention& force : forces) clause.phrases.push_back({.thing = {.force = force}});
    if (!forces.empty()) continue;
    if (!says_no_more_than_cancel(cursor.peek())) return {};
    cursor.advance();
  }
  Memory memory;
  Meant meant;
  const std::vector<ForceRef> forces = Frame(clause, scene, memory, meant).actors();
  return meant.problem.empty() ? forces : std::vector<ForceRef>{};
}

}  // namespace

void order_the_others(Script& script, const Scene& scene) {
  const std::set<ForceRef> busy = busy_forces(script, scene);
  std::vector<Sentence> sentences;
  std::set<std::string> for_others;
  for (Sentence& sentence : script.sentences) {
    ForceRef* force = sentence.order ? force_in(sentence.order->deed) : nullptr;
    if (force == nullptr || force->number != every_other) {
      sentences.push_back(std::move(sentence));
      continue;
    }
    for_others.insert(sentence.source);
    const ForceRef others = *force;
    for (const Force* idle : forces_of(scene.state, others.faction)) {
      *force = idle->ref();
      if (idle->kind == others.kind && !busy.contains(*force)) sentences.push_back(sentence);
    }
  }
  for (const std::string& source : for_others) {
    if (!scene.standing.empty() && std::ranges::count(sentences, source, &Sentence::source) == 0)
      script.warnings.push_back(
          {source, "Those forces all have their orders already, so this adds nothing."});
  }
  script.sentences = std::move(sentences);
}

std::vector<Sentence> read_cancelling(Words words, const Scene& scene) {
  std::ptrdiff_t verbs = 0;
  for (const Word& word : words) verbs += cancelling_words(word);
  if (verbs == 0) return {};
  const std::string source = scene.typed(words);
  const std::string instead =
      R"(Name a force that has an order on your sheet, in a sentence such as "Cancel Army-1's order". To clear the sheet, write "Cancel all orders".)";
  const std::vector<ForceRef> forces = verbs == 1 ? forces_cancelled(words, scene) : std::vector<ForceRef>{};
  if (forces.empty() && !scene.standing.empty() && names_force(words))
    return {{.source = source, .problem = "Nothing was cancelled. " + instead}};
  std::vector<Sentence> sentences;
  for (const Order& order : scene.standing) {
    if (std::ranges::any_of(forces, [&](const ForceRef& force) { return is_order_of(order.deed, force); }))
      sentences.push_back({.source = source, .withdrawn = order});
  }
  for (const ForceRef& force : forces) {
    if (std::ranges::any_of(scene.standing,
                            [&](const Order& order) { return is_order_of(order.deed, force); }))
      continue;
    sentences.push_back({.source = source,
                         .problem = fmt::format("Nothing was cancelled for {}, which has no order. {}",
                                                force_name(scene.pack, force), instead),
                         .withdrawn = Order{Hold{force}}});
  }
  return sentences;
}

}  // namespace cursus::mediterranean::reader
