#include "games/map_campaign/battle/dates.hpp"
#include "games/map_campaign/battle/filings.hpp"
#include "games/map_campaign/battle/raids.hpp"
#include "games/map_campaign/game/summaries.hpp"
#include "games/map_campaign/rules/deck.hpp"
#include "games/map_campaign/rules/honours.hpp"

namespace cursus::map_campaign {
namespace {

struct Prompter {
  const Pack& pack;
  const State& state;
  std::vector<Prompt> prompts;

  void ask_for_orders(FactionId faction) {
    const bool council = state.season() == Season::council;
    prompts.push_back(
        {.id = "orders",
         .seat = pack[faction].id,
         .question = council ? "What do you build, and whom do you name as allies?"
                             : "What are your orders for this season?",
         .by_default = council
                           ? "Turmoil at Court: you pay upkeep, build nothing and name your present allies."
                           : "Turmoil at Court: your forces hold.",
         .example = "No orders.",
         .wants_sheet = true});
  }

  void ask_of_court(FactionId faction) {
    const Court& court = state[faction];
    const Seat& seat = pack[faction].id;
    if (court.defeated_by && pack.has(Feature::vassals)) {
      prompts.push_back({"defeat", seat,
                         fmt::format("{} holds all your homes. Do you serve as a vassal, or quit?",
                                     pack[*court.defeated_by].name),
                         "You become a vassal, and have your homes back.", "Quit the campaign."});
    }
    if (std::ssize(court.hand) > pack.figures.hand_limit) {
      prompts.push_back({"hand", seat,
                         fmt::format("You hold {}, and may keep {}. Which do you discard?",
                                     card_names(pack, court.hand), pack.figures.hand_limit),
                         "The oldest goes.", fmt::format("Discard {}.", pack[court.hand.front()].name)});
    }
    for (const LaurelsClaim& claim : court.laurels) {
      prompts.push_back(
          {"laurels/" + claim.battle, seat,
           fmt::format("Will you write up {}, and roll for Laurels?", battle_name(pack, claim.at)),
           fmt::format("The claim lapses at the deadline of {}.", turn_name(pack, claim.last_turn)),
           fmt::format("Laurels for {}: our centre held, and their wings broke.", pack[claim.at].name)});
    }
  }

  void ask_of_member(const Seat& seat, const SeenMember& member) {
    const Record& record = member.record();
    if (!record.offered.empty()) {
      prompts.push_back({"honour/" + member.id(), seat,
                         fmt::format("{} has {}, and has rolled {}. Which does it keep?", member_name(member),
                                     record.honour, record.offered),
                         fmt::format("It keeps {}.", record.honour),
                         fmt::format("{} keeps the new honour.", member.id())});
    }
    if (record.rewards_due == 0) return;
    const bool unreliable = member.unit != nullptr && member.unit->unreliable;
    prompts.push_back(
        {"reward/" + member.id(), seat,
         fmt::format("{} has earned a reward.{}", member_name(member),
                     unreliable ? " Does it roll for an honour, or stop being Unreliable?" : ""),
         member.unit != nullptr
             ? "It rolls for a Battle Honour."
             : "He rolls for a Commander Ability, for himself or, from his second reward, for a leader.",
         fmt::format("{} {}.", member.id(), unreliable ? "loses Unreliable" : "rolls for an honour")});
  }

  void ask_side(const Side& side, const Prompt& prompt) {
    std::vector<Seat> seats = seats_of(pack, side.factions);
    if (side.stand_in) seats.push_back(*side.stand_in);
    for (const Seat& seat : seats) prompts.emplace_back(prompt).seat = seat;
  }

  void ask_for_result(const Battle& battle) {
    const std::string name = name_of(pack, battle);
    const std::string& attacker = pack[battle.attacker.factions.front()].name;
    const Prompt prompt{
        "result/" + battle.id, "", fmt::format("How did {} end?", name), if_unreported(pack, battle),
        battle.is_raid() ? fmt::format("{} won raid {}.", attacker, battle.id)
                         : fmt::format("Battle of {}: {} won.", pack[battle.at].name, attacker)};
    ask_side(battle.attacker, prompt);
    ask_side(battle.defender, prompt);
    const auto& proposal = battle.fixture.proposal;
    if (!proposal) return;
    ask_side(battle.side(!proposal->by_attacker),
             {"date/" + battle.id, "",
              fmt::format("{} proposes {} for {}. Do you accept it, or propose another?",
                          faction_names(pack, battle.side(proposal->by_attacker).factions),
                          day_words(proposal->day), name),
              battle.fixture.date ? day_words(battle.fixture.date->day) + " stands." : "It has no date.",
              "Accept the date for " + (battle.is_raid() ? "raid " + battle.id : name) + "."});
  }

  void ask_to_confirm(const Battle& battle, bool attacking, const Result& result, std::string by_default) {
    ask_side(battle.side(attacking),
             {"confirm/" + battle.id, "",
              fmt::format("Is this the result of {}? {}{}", name_of(pack, battle),
                          report_words(pack, state, battle, result),
                          result.conceded ? " If it was fought, report the table's result instead." : ""),
              std::move(by_default), answer_sentence(pack, battle, "Confirm") + "."});
  }

  void ask_of_dispute(const Battle& battle, const Filing& filing) {
    const std::optional<Seat> umpire = umpire_of(pack, state, battle);
    const std::string by_default =
        fmt::format("{} {} hours after the dispute.", capitalised(std::string(failing_a_ruling(battle))),
                    pack.figures.hours_to_rule);
    prompts.push_back(
        {(umpire ? "ruling/" : "deputy/") + battle.id, umpire.value_or(Seat(coordinator_seat)),
         fmt::format("The result of {} is disputed. {}", name_of(pack, battle),
                     umpire ? "How do you rule?" : "You are a party, so whom do you name as deputy?"),
         by_default, umpire ? answer_sentence(pack, battle, "Uphold") + "." : ""});
    if (filing.counter)
      ask_to_confirm(battle, filing.by_attacker, *filing.counter, "It waits for a ruling. " + by_default);
  }

  void ask_of_battle(const Battle& battle) {
    if (!battle.filing) return ask_for_result(battle);
    const Filing& filing = *battle.filing;
    if (filing.disputed) return ask_of_dispute(battle, filing);
    ask_to_confirm(battle, !filing.by_attacker, filing.result,
                   fmt::format("It stands {} hours after it was reported.", pack.figures.hours_to_dispute));
    if (!filing.result.lacks_losses()) return;
    ask_side(
        battle.side(filing.by_attacker),
        {"losses/" + battle.id, "", fmt::format("What did each side lose in {}?", name_of(pack, battle)),
         "The result stands with no losses.", fmt::format("Battle of {}: no losses.", pack[battle.at].name)});
  }

  void ask_of_offer(const Battle& offer) {
    const std::string& challenger = pack[offer.attacker.factions.front()].name;
    const auto& proposal = offer.fixture.proposal;
    ask_side(offer.defender,
             {"raid/" + pack[offer.attacker.factions.front()].id, "",
              fmt::format("{} challenges you to a raid, at {} points a side{}. Do you accept?", challenger,
                          offer.raid_points, proposal ? ", on " + day_words(proposal->day) : ""),
              "The offer lapses at the deadline.", fmt::format("Accept the raid from {}.", challenger)});
  }
};

}  // namespace

std::vector<Prompt> prompts_of(const Pack& pack, const State& state) {
  if (state.over) return {};
  Prompter prompter{.pack = pack, .state = state};
  for (const FactionId faction : factions_in_play(state)) {
    prompter.ask_for_orders(faction);
    prompter.ask_of_court(faction);
    for (const SeenMember& member : members_of(state, faction))
      prompter.ask_of_member(pack[faction].id, member);
  }
  for (const Battle* battle : battles_and_raids(state)) prompter.ask_of_battle(*battle);
  for (const Battle& offer : state.raids.offers) prompter.ask_of_offer(offer);
  return std::move(prompter.prompts);
}

}  // namespace cursus::map_campaign
