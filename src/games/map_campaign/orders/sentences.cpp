#include "games/map_campaign/orders/sentences.hpp"

#include "cursus/core/strings.hpp"
#include "cursus/text/english.hpp"
#include "games/map_campaign/battle/pieces.hpp"
#include "games/map_campaign/battle/raids.hpp"
#include "games/map_campaign/sheet/read_back.hpp"

namespace cursus::map_campaign::table {
namespace {

std::string condition_words(const Author& author, const Condition& condition) {
  const Pack& pack = author.pack;
  const std::string who = condition.force ? full_name(pack, *condition.force)
                                          : part(author, condition.faction).value_or("anyone");
  Part goal = part(author, condition.place);
  if (condition.against) {
    goal = condition.against == author.faction && !goal
               ? "me"
               : filled("anything of {}[ in {}]", {possessive(pack, *condition.against), goal});
  }
  if (!condition.any_move) return filled("{} attacks[ {}]", {who, goal});
  return filled(condition.against ? "{} moves toward {}" : "{} moves[ to {}]", {who, goal});
}

bool is_raid(const Author& author, const std::string& id) {
  const Battle* open = battle_or_raid(author.state, id);
  return open != nullptr && open->is_raid();
}

}  // namespace

Part part(const Author& author, const ForceRef& force) {
  return force.faction == author.faction ? force_name(author.pack, force) : full_name(author.pack, force);
}

Part part(const Author& /*author*/, const std::vector<Pick>& units) {
  std::vector<std::string> names;
  for (const auto& [unit, count] : units) {
    const bool is_id = unit.find_first_of("0123456789") == 1;
    const bool plural = count != 1 && !unit.ends_with('s') && !unit.ends_with("ry") && !unit.ends_with("men");
    names.push_back(is_id ? unit : fmt::format("{} {}", count, plural ? text::with_s(unit) : unit));
  }
  return units.empty() ? std::nullopt : Part(listed(names));
}

Part part(const Author& author, const Share& share) {
  return filled(share.leave_units.empty() ? "[ with {} CU][{}][, leaving {} CU behind]"
                                          : "[ with {} CU], leaving {} behind[, with {} CU in garrison]",
                {share.implied ? std::nullopt : part(author, share.cu), part(author, share.leave_units),
                 part(author, share.leave)});
}

std::string filled(std::string_view pattern, const std::vector<Part>& parts) {
  std::string words;
  std::size_t bracket = 0;
  std::size_t used = 0;
  for (const char letter : pattern) {
    if (letter == '[') {
      bracket = words.size();
    } else if (letter == ']') {
      if (!parts.at(used - 1)) words.resize(bracket);
    } else if (letter == '{') {
      words += parts.at(used++).value_or("");
    } else if (letter != '}') {
      words += letter;
    }
  }
  return words;
}

std::string quotation_of(const std::string& text) {
  const auto has = [&](std::string_view mark) { return text.find(mark) != std::string::npos; };
  const bool is_trim = !text.empty() && trimmed(text) == text;
  if (is_trim && !has("\"")) return '"' + text + '"';
  if (is_trim && !has("”")) return "“" + text + "”";
  std::string open = "««";
  std::string close = "»»";
  for (; has(close); close += "»") open += "«";
  return fmt::format("{} {} {}", open, text, close);
}

std::string battlefield(const Author& author, const std::string& battle) {
  if (is_raid(author, battle)) return "raid " + battle;
  const Battle* open = find_battle(author.state, battle);
  return open == nullptr ? battle : place_name(author.pack, open->at);
}

std::string battle_or_raid_words(const Author& author, const std::string& battle) {
  return (is_raid(author, battle) ? "" : "the battle at ") + battlefield(author, battle);
}

std::string result_sentences(const Author& author, const std::string& battle, const Result& result) {
  constexpr std::size_t longest_list = 12;
  const Battle* open = find_battle(author.state, battle);
  const auto pieces =
      open == nullptr ? std::vector<Piece>{} : pieces_on_table(author.pack, author.state, *open);
  const auto is_whole = [&](const Loss& loss) {
    const Piece* piece = piece_lost(pieces, loss);
    return !loss.stands || (piece != nullptr && loss.stands == piece->stands);
  };
  std::string words = result.winner ? author.pack[*result.winner].name + " won" : "it was a draw";
  std::vector<std::string> list;
  for (auto loss = result.losses.begin(); loss != result.losses.end(); ++loss) {
    list.push_back(loss->points != 0    ? counted(loss->points, "point")
                   : loss->unit.empty() ? fmt::format("{} CU", loss->count)
                   : is_whole(*loss)    ? loss->unit
                                        : counted(loss->stands.value_or(0), "stand") + " of " + loss->unit);
    // "2 stands of u4 and u3" could mean two things.
    const auto next = std::next(loss);
    if (next != result.losses.end() && next->faction == loss->faction && list.size() < longest_list &&
        (is_whole(*loss) || !is_whole(*next)))
      continue;
    words += fmt::format(". {} lost {}", author.pack[loss->faction].name, listed(list));
    list.clear();
  }
  return words;
}

std::string fleets_let_pass(const Author& author, const LetPass& order) {
  return possessive(author.pack, order.faction) + " fleets";
}

std::string card_played(const Author& author, const Play& order) {
  return card_and_target(author.pack, author.faction.value_or(FactionId{}), order);
}

std::string seat_standing_in(const Author& author, const StandIn& order) {
  return seat_name(author.pack, order.seat);
}

std::string field_won(const Author& author, const Laurels& order) {
  if (!author.faction) return order.battle;
  const std::vector<LaurelsClaim>& claims = author.state[*author.faction].laurels;
  const auto claim = std::ranges::find(claims, order.battle, &LaurelsClaim::battle);
  const bool is_plain =
      claim != claims.end() && std::ranges::count(claims, claim->at, &LaurelsClaim::at) == 1;
  return is_plain ? place_name(author.pack, claim->at) : order.battle;
}

std::string siege_sentence(const Author& author, const Besiege& order) {
  const bool walled = !order.place || author.state[*order.place].stronghold > 0;
  return say(walled ? "{} besieges[ {}][ in support of {}]" : "{} subjugates {}[ in support of {}]",
             &Besiege::force, &Besiege::place, &Besiege::support)(author, order);
}

std::string merge_sentence(const Author& author, const Merge& order) {
  const bool picks_up = order.force.kind == ForceKind::garrison && order.into.kind == ForceKind::army &&
                        order.force.faction == order.into.faction && !order.takes_command && !order.as_leader;
  if (picks_up)
    return say("{} picks up[ {} CU from] {}", &Merge::into, &Merge::cu, &Merge::force)(author, order);
  // The number is always of the garrison's CU.
  return (order.into.kind == ForceKind::garrison
              ? say("{} merges with[ {} CU of] {}", &Merge::force, &Merge::cu, &Merge::into)(author, order)
              : say("{} merges with {}[ with {} CU]", &Merge::force, &Merge::into, &Merge::cu)(author,
                                                                                               order)) +
         (order.as_leader ? ", with the other general as a leader" : "") +
         (order.as_leader && order.takes_command ? "," : "") +
         (order.takes_command ? " and takes command" : "");
}

std::string build_sentence(const Author& author, const Build& order) {
  const bool is_fleet = !order.force && order.place && author.pack[*order.place].is_sea;
  return say(is_fleet ? "Build a fleet[ of {} CU][{}] in {}" : "Build[ {} CU][ for {}][ in {}][ with {}]",
             &Build::cu, &Build::force, &Build::place, &Build::units)(author, order);
}

std::string play_sentence(const Author& author, const Play& order) {
  const Pack& pack = author.pack;
  // A card that does harm is read only with the name of the force's faction, even one's own.
  const std::string card = order.force && harms_a_force(pack[order.card].effect)
                               ? pack[order.card].name + " on " + full_name(pack, *order.force)
                               : card_played(author, order);
  return filled(
      order.force ? "Play {}[ in the battle at {}][ if {}]" : "Play {}[ on the battle at {}][ if {}]",
      {card, order.battle.empty() ? Part() : battlefield(author, order.battle),
       order.condition ? condition_words(author, *order.condition) : Part()});
}

std::string reward_sentence(const Author& /*author*/, const Reward& order) {
  if (order.choice == Choice::steady) return order.unit + " loses Unreliable";
  if (order.keeps())
    return fmt::format("{} keeps the {} honour", order.unit,
                       order.choice == Choice::keep_new ? "new" : "old");
  if (!order.leader.empty()) return order.unit + " gives his roll to " + order.leader;
  return order.unit +
         (order.unit.starts_with('g') ? " rolls for a Commander Ability" : " rolls for an honour");
}

std::string report_sentence(const Author& author, const Report& order) {
  const std::string field = field_of(author, order);
  if (!is_raid(author, order.battle))
    return fmt::format("Battle of {}: {}{}", field, result_told(author, order),
                       order.result.no_losses ? ". No losses" : "");
  return order.result.winner ? fmt::format("{} won {}", author.pack[*order.result.winner].name, field)
                             : capitalised(field) + " was a draw";
}

std::string raid_sentence(const Author& author, const Raid& order) {
  const bool accepts = author.faction && accepts_offer(author.state, *author.faction, order);
  return filled(
      accepts ? "Accept the raid from {}[ at {} points][ on {}]"
              : "Challenge {} to a raid[ at {} points][ on {}]",
      {part(author, order.faction), part(author, order.points), order.date.empty() ? Part() : order.date});
}

/// From the coordinator the bare words may be a ruling.
std::string confirming_sentence(const Author& author, const Confirm& order) {
  return "Confirm the result at " + field_of(author, order) + (author.faction ? "" : " as stand-in");
}

std::string ruling_sentence(const Author& author, const Ruling& order) {
  if (order.verdict == Verdict::uphold) return "Uphold the result at " + field_of(author, order);
  return fmt::format("Ruling for {}: {}", field_of(author, order),
                     order.verdict == Verdict::dice ? "the dice decide" : result_told(author, order));
}

std::string upon_outcome(const Author& author, const Order& order, const std::string& sentence) {
  const bool won = order.when == Outcome::victory;
  const std::vector<ForceRef> forces = forces_ordered(order.deed);
  const std::string who = forces.size() == 1 ? part(author, forces.front()).value_or("") : "";
  if (who.empty() || !sentence.starts_with(who + ' '))
    return fmt::format("If we {}, {}", won ? "win" : "lose", sentence);
  return fmt::format("If {} {}, it{}", who, won ? "wins" : "loses", sentence.substr(who.size()));
}

}  // namespace cursus::map_campaign::table
