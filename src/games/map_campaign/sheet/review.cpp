#include "games/map_campaign/sheet/review.hpp"

#include "games/map_campaign/files/order_json.hpp"
#include "games/map_campaign/orders/lasting.hpp"
#include "games/map_campaign/orders/legal.hpp"
#include "games/map_campaign/phases/cards.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/deck.hpp"

namespace cursus::map_campaign {
namespace {

constexpr std::size_t most_orders = 300;

void run_sheet(Turn& turn, FactionId writer, const std::vector<Sentence>& sentences, Outcome supposed) {
  std::vector<Entry> entries;
  for (std::size_t line = 0; line < sentences.size(); ++line) {
    const std::optional<Order>& order = sentences[line].order;
    if (order) entries.push_back({.faction = writer, .order = *order, .line = line});
  }
  turn.sent_orders = {writer};
  turn.supposed = supposed;
  turn.take(std::move(entries));
  rehearse_turn(turn);
}

class Reviewer {
 public:
  Reviewer(const Pack& pack, const State& state, const Actor& writer, Script script)
      : pack_(pack),
        state_(state),
        writer_(writer),
        script_(std::move(script)),
        readings_(script_.sentences.size()) {}

  Receipt run() {
    Rehearsal rehearsal(pack_, state_);
    Receipt receipt{.warnings = script_.warnings,
                    .no_orders = script_.no_orders && writer_.faction,
                    .cancels_all = script_.cancels_all && writer_.faction,
                    .remarks = script_.remarks,
                    .answers = script_.answers};
    std::vector<std::optional<Order>> written;
    written.reserve(script_.sentences.size());
    for (const Sentence& sentence : script_.sentences) written.push_back(sentence.order);
    const Author author{pack_, state_, writer_.faction};
    LegalOrders legal(author);
    for (std::size_t line = 0; line < script_.sentences.size(); ++line) screen(rehearsal.turn, line);
    if (writer_.faction && in_play(state_, *writer_.faction)) {
      std::ranges::move(routes_cut_, std::back_inserter(receipt.warnings));
      std::ranges::move(rehearse(rehearsal, *writer_.faction), std::back_inserter(receipt.warnings));
      receipt.budget = budget_for(state_, rehearsal.turn, *writer_.faction, script_);
      for (const Force* force : idle_forces(state_, rehearsal.turn, *writer_.faction)) {
        receipt.idle.push_back({force_name(pack_, force->ref()), place_name(pack_, force->at)});
      }
    }
    for (std::size_t line = 0; line < script_.sentences.size(); ++line) {
      const Sentence& sentence = script_.sentences[line];
      if (std::optional<Reading>& reading = readings_[line])
        receipt.orders.emplace_back(std::move(*reading)).id = sentence.id;
      const auto is_twin = [&](const Problem& other) {
        return other.source == sentence.source && other.message == sentence.problem;
      };
      const bool repeated = !receipt.problems.empty() && is_twin(receipt.problems.back());
      if (sentence.problem.empty() || repeated) continue;
      // An order that is legal by itself was refused for another on the sheet, and has no better form.
      const std::optional<Order>& order = written[line];
      const bool is_illegal = order && !legal.is_spent() && !legal.checked(*order);
      receipt.problems.push_back(
          {sentence.source, sentence.problem,
           suggestions_of(author, is_illegal ? legal.nearest(*order) : sentence.offers)});
    }
    return receipt;
  }

 private:
  /// Deals with all but the sealed orders of a faction in play.
  void screen(Turn& turn, std::size_t line) {
    Sentence& sentence = script_.sentences[line];
    if (!sentence.order) return;
    try {
      if (++orders_seen_ > most_orders) refuse("One text gives {} orders at most.", most_orders);
      if (acts_at_once(pack_, state_, sentence.order->deed)) {
        rehearse_act(turn, line, *sentence.order);
      } else if (!writer_.faction) {
        refuse("The coordinator gives no orders to a faction. To play, use your own seat's link.");
      } else if (!in_play(state_, *writer_.faction)) {
        refuse("{} is out of the campaign, and gives no more orders.", pack_[*writer_.faction].name);
      } else {
        if (auto cut = check_lasting({pack_, state_, writer_.faction}, *sentence.order))
          routes_cut_.push_back({sentence.source, std::move(*cut)});
        return;
      }
    } catch (const Refusal& refusal) {
      sentence.problem = refusal.what();
    }
    sentence.order.reset();
  }

  /// Later orders see what is certain of an act. The rest would show dice or secrets before their time.
  void rehearse_act(Turn& turn, std::size_t line, Order& order) {
    if (order.when) refuse("That acts at once, so it cannot wait on a battle. Leave the condition out.");
    std::string words = check_act(turn, writer_, order.deed);
    readings_[line] = Reading{script_.sentences[line].source, std::move(words),
                              order_json(pack_, writer_.faction, order), true};
    if (shows_in_rehearsal(order.deed)) perform_act(turn, writer_, order.deed);
    if (const auto* play = std::get_if<Play>(&order.deed); play != nullptr && writer_.faction)
      play_card(turn, *writer_.faction, *play);
  }

  std::vector<Problem> rehearse(Rehearsal& in_victory, FactionId faction) {
    sift(pack_, state_, faction, script_.sentences);
    const auto is_for_defeat = [](const Sentence& sentence) {
      return sentence.order && sentence.order->when == Outcome::defeat;
    };
    if (std::ranges::any_of(script_.sentences, is_for_defeat)) {
      Rehearsal in_defeat(pack_, in_victory.state);
      run_sheet(in_defeat.turn, faction, script_.sentences, Outcome::defeat);
      take_verdicts(in_defeat.turn, true);
    }
    run_sheet(in_victory.turn, faction, script_.sentences, Outcome::victory);
    take_verdicts(in_victory.turn, false);
    return warnings_for(state_, in_victory.turn, faction, script_);
  }

  void take_verdicts(const Turn& turn, bool for_defeat) {
    for (const Entry& entry : turn.entries) {
      if ((entry.order.when == Outcome::defeat) != for_defeat) continue;
      ensure(!entry.verdict.empty(), "every order is checked by some phase");
      Sentence& sentence = script_.sentences[entry.line];
      if (!entry.struck) {
        readings_[entry.line] =
            Reading{sentence.source, entry.verdict, order_json(pack_, entry.faction, entry.order)};
      } else if (for_defeat && !applies(turn.state, entry)) {
        sentence.problem =
            "That force takes no order for a defeat: it would be destroyed, or pinned, or a garrison under "
            "another name.";
      } else {
        sentence.problem = (for_defeat ? "After a retreat: " : "") + entry.verdict;
      }
    }
  }

  const Pack& pack_;
  const State& state_;
  const Actor& writer_;
  Script script_;
  std::vector<std::optional<Reading>> readings_;
  std::vector<Problem> routes_cut_;
  std::size_t orders_seen_ = 0;
};

}  // namespace

std::vector<Suggestion> suggestions_of(const Author& author, const std::vector<Order>& offers) {
  std::vector<Suggestion> suggestions;
  suggestions.reserve(offers.size());
  for (const Order& offer : offers)
    suggestions.push_back({sentence_for(author, offer), order_json(author.pack, author.faction, offer)});
  return suggestions;
}

Receipt review(const Pack& pack, const State& state, const Actor& writer, Script script) {
  return Reviewer(pack, state, writer, std::move(script)).run();
}

}  // namespace cursus::map_campaign
