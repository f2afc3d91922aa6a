#include <tuple>

#include "cursus/core/strings.hpp"
#include "cursus/text/numbers.hpp"
#include "games/map_campaign/battle/acts.hpp"
#include "games/map_campaign/rules/deck.hpp"
#include "games/map_campaign/rules/honours.hpp"

// The winner of a table-top battle writes it up, and rolls for the gods' favour.
namespace cursus::map_campaign {
namespace {

constexpr std::size_t longest_report = 8000;

/// The most experienced of those who fought. After a battle at sea, or if they are gone, of the whole
/// faction.
std::optional<Member> most_glorious(Turn& turn, FactionId faction, const LaurelsClaim& claim, bool general) {
  std::vector<Member> members = members_of(turn.state, faction);
  std::erase_if(members, [&](const Member& member) {
    return general ? member.general == nullptr
                   : member.unit == nullptr || turn.pack[faction].list.at(member.unit->type).is_character();
  });
  if (members.empty()) return std::nullopt;
  return *std::ranges::max_element(members, {}, [&](const Member& member) {
    const bool fought = member.id() == claim.general || contains(claim.units, member.id());
    return std::tuple(fought, member.record().xp, member.record().honour.empty(),
                      general ? 0 : member.unit->points);
  });
}

std::string_view words_for(Favour favour) {
  switch (favour) {
    case Favour::bonus: return "The gods take note: +1 on the next petition";
    case Favour::honour: return "Its most glorious unit rolls for a Battle Honour";
    case Favour::ability: return "Its general rolls for a Commander Ability";
    case Favour::card: return "It draws an event card";
    default: return "The gods are unmoved";
  }
}

}  // namespace

std::string check_petition(const Turn& turn, const Actor& actor, const Laurels& order) {
  if (!actor.faction) refuse("Only the winner of a table-top battle petitions the gods.");
  const Court& court = turn.state[*actor.faction];
  const auto claim = std::ranges::find(court.laurels, order.battle, &LaurelsClaim::battle);
  if (claim == court.laurels.end()) {
    refuse(
        "You have no claim to Laurels for that battle. They are for a table-top win, once its result stands, "
        "and lapse at the {} deadline after the battle opened.",
        text::ordinal_words(turn.pack.figures.laurels_turns));
  }
  if (is_blank(order.text) || count_letters(order.text) > longest_report) {
    refuse(
        "The gods want a report of the battle, of up to {} letters. Write \"Laurels for {}:\" and then the "
        "story.",
        longest_report, turn.pack[claim->at].name);
  }
  const int modifier = court.modifier_for(*claim);
  return fmt::format("You send everyone your report of {}, and roll for Laurels at once{}.",
                     battle_name(turn.pack, claim->at),
                     modifier > 0 ? fmt::format(", at +{}", modifier) : "");
}

void petition_the_gods(Turn& turn, FactionId faction, const Laurels& order) {
  Court& court = turn.state[faction];
  const LaurelsClaim claim = *std::ranges::find(court.laurels, order.battle, &LaurelsClaim::battle);
  std::erase_if(court.laurels, [&](const LaurelsClaim& any) { return any.battle == claim.battle; });
  const std::string battle = battle_name(turn.pack, claim.at);
  turn.announce(claim.at, {faction}, "battle_report", rule::laurels,
                fmt::format("{} report of {}: {}", possessive(turn.pack, faction), battle, order.text));

  turn.log.use_secret(laurels_secret(claim.battle));
  const int modifier = court.modifier_for(claim);
  const int die = turn.log.roll_die("laurels/" + turn.pack[faction].id);
  const Favour favour =
      turn.pack.laurels[std::min(static_cast<std::size_t>(die + modifier), turn.pack.laurels.size()) - 1];
  turn.announce(
      claim.at, {faction}, "laurels", rule::laurels,
      fmt::format("{} rolled {}{} for Laurels. {}.", turn.name(faction), die,
                  modifier > 0 ? fmt::format("+{} = {}", modifier, die + modifier) : "", words_for(favour)));
  court.laurels_bonus = favour == Favour::bonus ? 1 : 0;
  if (favour == Favour::card) draw_card(turn, faction, "card", "The gods sent you");
  if (favour == Favour::honour || favour == Favour::ability) {
    if (const auto member = most_glorious(turn, faction, claim, favour == Favour::ability)) {
      roll_for_honour(turn, holder_of(turn.pack, faction, *member), "by the gods' favour");
    }
  }
  turn.log.reveal_secret("the Laurels for " + battle);
}

}  // namespace cursus::map_campaign
