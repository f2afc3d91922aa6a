// Each decision as it is put to its player.

#include "cursus/core/wording.hpp"
#include "games/rome_expands/counsel/counsel.hpp"

namespace cursus::rome_expands {
namespace {

std::string swap_question(const State& state, NationId overlord, std::optional<NationId> reader) {
  std::vector<NationId> nations = swappable(state, overlord);
  nations.insert(nations.begin(), overlord);
  std::vector<std::string> cards;
  for (const NationId nation : nations) {
    const auto card = state[nation].round.card;
    if (card && sees_card(state, reader, nation))
      cards.push_back(fmt::format("{} has the {}", state.name(nation), card_name(*card)));
  }
  return fmt::format("{}Does {} swap cards with a vassal?", cards.empty() ? "" : listed(cards) + ". ",
                     state.name(overlord));
}

std::string winter_question(const State& state, NationId nation) {
  const Army& army = state[nation].army;
  const Supply line = supply_line(state, nation);
  return fmt::format("It is winter. {}'s army has {} in {}, and {}. {}", state.name(nation),
                     counted(army.elements, "element"), state.name(army.at),
                     line == Supply::cut      ? "no clear way home"
                     : line == Supply::by_sea ? "is supplied by sea"
                                              : "is supplied by land",
                     siege_by(state, nation) != nullptr && line != Supply::cut ? "Does it keep up its siege?"
                                                                               : "Does it go into quarters?");
}

}  // namespace

std::string question_of(const State& state, const Decision& decision, std::optional<NationId> reader) {
  const NationId nation = decision.nation;
  const std::string& name = state.name(nation);
  const std::string& other = state.name(decision.other.value_or(nation));
  const Army& army = state[nation].army;
  switch (decision.ask) {
    case Ask::swap: return swap_question(state, nation, reader);
    case Ask::move:
      return fmt::format("It is {}'s move. What does its army of {} in {} do?", name,
                         counted(strength_of(army), "element"), state.name(army.at));
    case Ask::reaction: {
      const Army& enemy = state[*decision.other].army;
      return fmt::format(
          "{} attacks with {}, for {}.{} Does {} give battle, or take the siege?", other,
          counted(strength_of(enemy), "element"),
          prize_name(state, enemy.at, siege_by(state, *decision.other)->capital),
          shows_black_joker(state, *decision.other) ? " Its black joker wins a siege with no roll." : "",
          name);
    }
    case Ask::leave:
      return fmt::format("{} asks its overlord {} for leave to give the order \"{}\". Is it granted?", other,
                         name, sentence_of(state, *decision.order));
    case Ask::passage:
      return fmt::format("{} asks for leave to cross {} until spring. Is it granted?", other, name);
    case Ask::levy: return fmt::format("Does {} call on its vassal {} for a contingent?", name, other);
    case Ask::contingent:
      return fmt::format("Does {} send a contingent to {}, for {}?", name, other,
                         battle_name(state, *battle_of(state, *decision.other)));
    case Ask::battle: {
      const Battle& battle = *battle_of(state, nation);
      if (!battle.is_disputed())
        return fmt::format("{} is to fight {}. How did it end?", name, battle_name(state, battle));
      return fmt::format("The result of {} is disputed. {} How did it end?", battle_name(state, battle),
                         reports_in_words(state, battle));
    }
    case Ask::confirm: {
      const Battle& battle = *battle_of(state, nation);
      return fmt::format("{} reports: {} Does {} confirm it?", other,
                         result_words(state, battle, battle.filing->result), name);
    }
    case Ask::winter: break;
  }
  return winter_question(state, nation);
}

std::string headline_of(const State& state, const Decision& decision) {
  constexpr std::array<std::string_view, 10> headlines{"{0} may swap cards",
                                                       "{0} to move",
                                                       "{0} to answer {1}'s attack",
                                                       "{0} to answer its vassal {1}",
                                                       "{0} to answer {1}'s request",
                                                       "{0} may call on {1}",
                                                       "{0} may send {1} a contingent",
                                                       "{0} against {1}",
                                                       "{0} to confirm the result",
                                                       "{0} to winter"};
  return fmt::format(fmt::runtime(headlines.at(static_cast<std::size_t>(decision.ask))),
                     state.name(decision.nation), state.name(decision.other.value_or(decision.nation)));
}

std::string default_words(const State& state, const Decision& decision) {
  const bool besieges = siege_by(state, decision.nation) != nullptr;
  switch (decision.ask) {
    case Ask::swap: return "No cards are swapped.";
    case Ask::move: return besieges ? "The army goes on with its siege." : "The army holds.";
    case Ask::reaction: return "The siege is taken unsupported.";
    case Ask::leave:
    case Ask::passage: return "The request is refused.";
    case Ask::levy:
    case Ask::contingent: return "No contingent is sent.";
    case Ask::battle:
      return battle_of(state, decision.nation)->prestige ? "Nobody scores." : "The battle is rolled.";
    case Ask::confirm: return "The result stands.";
    case Ask::winter: break;
  }
  return besieges ? "The siege ends, and the army takes what supplies reach it."
                  : "The army takes what supplies reach it.";
}

std::string example_for(const State& state, const Decision& decision) {
  Order order = default_for(decision).order;
  if (decision.ask == Ask::battle) {
    order = {.verb = Verb::report, .result = {.winner = decision.nation}};
    const Battle& battle = *battle_of(state, decision.nation);
    for (const auto& [nation, lost] : {std::pair(decision.nation, 1), {*decision.other, 4}}) {
      if (!battle.prestige)
        order.result.tallies.push_back({nation, std::min(lost, fielded_by(state, battle, nation) - 1)});
    }
  }
  return sentence_of(state, order) + ".";
}

}  // namespace cursus::rome_expands
