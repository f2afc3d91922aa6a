#include "games/map_campaign/orders/table.hpp"

#include "games/map_campaign/orders/lasting.hpp"
#include "games/map_campaign/orders/sentences.hpp"
#include "games/map_campaign/phases/builds.hpp"

namespace cursus::map_campaign {
namespace table {
namespace {

enum When { in_season, at_council, any_turn, at_once };

/// The columns from `forces` on are called with the order. A row that leaves one out does not compile.
template <class Forces, class About, class Cost, class Gist, class Words>
struct Row {
  std::string_view verb;  ///< in JSON
  When when;
  std::string_view page;  ///< that lists it, if any does
  Forces forces;
  About subjects;
  Cost price;
  Gist gist;
  Words sentence;
};
template <class Forces, class About, class Cost, class Gist, class Words>
Row(const char*, When, const char*, Forces, About, Cost, Gist, Words)
    -> Row<Forces, About, Cost, Gist, Words>;

constexpr auto orders(auto... fields) {
  return [=]([[maybe_unused]] const auto& order) { return std::vector<ForceRef>{order.*fields...}; };
}

constexpr auto about(Twice twice, auto words) {
  return [=](const Author& author, const auto& order) { return Subjects{{words(author, order)}, twice}; };
}

constexpr auto costs(int Traits::* price) {
  return [=](const Author& author, const auto& order) {
    Price all{author.pack[author.faction.value()].traits.*price};
    if constexpr (requires { order.cu; }) all.count = std::optional<int>(order.cu).value_or(1);
    return all;
  };
}

constexpr auto no_force = orders();
constexpr auto no_subject = [](const Author& /*author*/, const auto& /*order*/) { return Subjects{}; };
constexpr auto no_price = [](const Author& /*author*/, const auto& /*order*/) { return Price{}; };

constexpr auto act(const char* verb, auto sentence) {
  return Row{verb, at_once, "", no_force, no_subject, no_price, say("about a battle"), sentence};
}

Price price_of_gift(const Author& /*author*/, const Give& order) { return {1, order.rp}; }

Price price_of_stronghold(const Author& author, const Stronghold& order) {
  return costs(order.with_troops ? &Traits::stronghold_with_troops : &Traits::stronghold)(author, order);
}

Price price_of_army(const Author& author, const Raise& order) {
  const Price whole = costs(&Traits::new_cu)(author, order);
  const int taken_in = garrison_taken_in(author.state, author.faction.value(), order);
  return {whole.each, whole.count - taken_in, std::max(author.pack.figures.new_army_least_cu - taken_in, 1)};
}

Subjects alliances_ended(const Author& author, const Renounce& order) {
  Subjects subjects{.twice = Twice::replaces};
  for (const FactionId ally : order.faction ? std::vector{*order.faction} : author.pack.factions.ids())
    subjects.words.push_back("an alliance with " + author.pack[ally].name);
  return subjects;
}

/// CU that are built in a territory go to its garrison.
std::string troops_built(const Author& author, Build order) {
  if (!order.force && order.place && !author.pack[*order.place].is_sea)
    order.force = garrison_ref(author.faction.value_or(FactionId{}), *order.place);
  return order.force ? say("new CU for {}", &Build::force)(author, order)
                     : say("new CU[ in {}]", &Build::place)(author, order);
}

using enum Twice;

template <class Kind>
constexpr auto row = Kind::has_no_row_in_the_table_of_orders;

// clang-format off
// Verb, when, page, forces ordered, other subjects, price; then the gist and the sentence.
template <> constexpr auto row<March> = Row{"move", in_season, "", orders(&March::force), no_subject, no_price,
    either(&March::attack, say("for {} to attack {}", &March::force, &March::to),
                           say("for {} to move to {}", &March::force, &March::to)),
    either(&March::attack, say("{} attacks {}{}", &March::force, &March::to, &March::share),
                           say("{} moves to {}{}", &March::force, &March::to, &March::share))};
template <> constexpr auto row<Transport> = Row{"transport", in_season, "", orders(&Transport::fleet, &Transport::cargo),
    no_subject, no_price,
    say("for {} to carry {} to {}", &Transport::fleet, &Transport::cargo, &Transport::to),
    say("{} transports {} to {}{}", &Transport::fleet, &Transport::cargo, &Transport::to, &Transport::share)};
template <> constexpr auto row<Hold> = Row{"hold", in_season, "", orders(&Hold::force), no_subject, no_price,
    say("for {} to hold", &Hold::force), say("{} holds", &Hold::force)};
template <> constexpr auto row<Besiege> = Row{"besiege", in_season, "", orders(&Besiege::force), no_subject, no_price,
    say("for {} to besiege", &Besiege::force), siege_sentence};
template <> constexpr auto row<Fortify> = Row{"fortify", in_season, "", orders(&Fortify::force), no_subject, no_price,
    say("for {} to fortify", &Fortify::force), say("{} fortifies[ with {} CU]", &Fortify::force, &Fortify::cu)};
template <> constexpr auto row<Recruit> = Row{"recruit", in_season, "armies", orders(&Recruit::force), no_subject,
    costs(&Traits::new_cu), say("for {} to recruit", &Recruit::force),
    say("{} recruits[ {} CU][ with {}]", &Recruit::force, &Recruit::cu, &Recruit::units)};
template <> constexpr auto row<Merge> = Row{"merge", in_season, "", orders(&Merge::force), no_subject, no_price,
    say("for {} to join {}", &Merge::force, &Merge::into), merge_sentence};
template <> constexpr auto row<Split> = Row{"split", in_season, "", orders(&Split::force), no_subject, no_price,
    say("for {} to split", &Split::force), say("{} splits off {} CU", &Split::force, &Split::cu)};
template <> constexpr auto row<Evade> = Row{"evade", in_season, "", no_force,
    about(replaces, say("the evasion of {}", &Evade::force)), no_price,
    say("for {} to evade", &Evade::force), say("{} evades", &Evade::force)};
template <> constexpr auto row<Retreat> = Row{"retreat", any_turn, "", no_force,
    about(contends, say("the retreat of {}", &Retreat::force)), no_price,
    say("for {} to retreat to {}", &Retreat::force, &Retreat::to),
    say("{} retreats to {} if beaten", &Retreat::force, &Retreat::to)};
template <> constexpr auto row<LetPass> = Row{"let_pass", any_turn, "", no_force,
    about(contends, say("{}", fleets_let_pass)), no_price, say("about {}", fleets_let_pass),
    either(&LetPass::revoke, say("Stop letting {} pass", fleets_let_pass), say("Let {} pass", fleets_let_pass))};
template <> constexpr auto row<Hire> = Row{"hire", in_season, "", no_force, no_subject, costs(&Traits::pirate),
    say("for pirates in {}", &Hire::sea), say("Hire {} in {}", pirates_in<Hire>, &Hire::sea)};
template <> constexpr auto row<Ally> = Row{"ally", at_council, "", no_force,
    about(replaces, say("an alliance with {}", &Ally::faction)), no_price,
    say("to ally with {}", &Ally::faction), say("Ally with {}", &Ally::faction)};
template <> constexpr auto row<Renounce> = Row{"renounce", at_council, "", no_force, alliances_ended, no_price,
    say("to let an alliance lapse"),
    either(&Renounce::faction, say("End the alliance with {}", &Renounce::faction), say("No alliances"))};
template <> constexpr auto row<Give> = Row{"give", any_turn, "", no_force, no_subject, price_of_gift,
    say("to give {} RP to {}", &Give::rp, &Give::faction), say("Give {} RP to {}", &Give::rp, &Give::faction)};
template <> constexpr auto row<Play> = Row{"play", any_turn, "cards", no_force,
    about(contends, say("this turn's one card")), no_price, say("to play {}", card_played), play_sentence};
template <> constexpr auto row<Discard> = Row{"discard", any_turn, "cards", no_force, no_subject, no_price,
    say("to discard {}", &Discard::card), say("Discard {}", &Discard::card)};
template <> constexpr auto row<Raise> = Row{"raise", at_council, "armies", no_force,
    about(adds, say("a new army in {}", &Raise::place)), price_of_army, say("for a new army in {}", &Raise::place),
    say("Raise an army[ of {} CU] in {}[ with {}][{}, taking in the garrison]",
        &Raise::cu, &Raise::place, &Raise::units, &Raise::with_garrison)};
template <> constexpr auto row<Build> = Row{"build", at_council, "armies", no_force, about(adds, troops_built),
    costs(&Traits::new_cu),
    either(&Build::force, say("for new CU for {}", &Build::force), say("for new CU[ in {}]", &Build::place)),
    build_sentence};
template <> constexpr auto row<Stronghold> = Row{"stronghold", at_council, "", no_force, no_subject, price_of_stronghold,
    say("for a stronghold in {}", &Stronghold::place),
    say("Build a stronghold in {}[{} with 1 CU][ from {}]", &Stronghold::place, &Stronghold::with_troops, &Stronghold::force)};
template <> constexpr auto row<Games> = Row{"games", at_council, "", no_force, no_subject, costs(&Traits::games),
    say("for games in {}", &Games::place), say("Hold games in {}", &Games::place)};
template <> constexpr auto row<Temple> = Row{"temple", at_council, "", no_force, no_subject, costs(&Traits::temple),
    say("for a temple"), say("Build a temple")};
template <> constexpr auto row<SiegeTrain> = Row{"siege_train", at_council, "", no_force, no_subject,
    costs(&Traits::siege_train),
    say("for a siege train for {}", &SiegeTrain::force), say("Buy a siege train for {}", &SiegeTrain::force)};
template <> constexpr auto row<Disband> = Row{"disband", at_council, "", no_force,
    about(adds, say("the disbanding of {}", &Disband::force)), no_price, say("for {} to disband CU", &Disband::force),
    either(&Disband::pirates, say("Disband {} from {}", pirates_in<Disband>, &Disband::force),
                              say("Disband[ {} CU from] {}", &Disband::cu, &Disband::force))};
template <> constexpr auto row<Repick> = Row{"repick", at_council, "armies", no_force,
    about(contends, say("the units of {}", &Repick::force)), no_price,
    say("for {} to pick its units again", &Repick::force),
    either(&Repick::units, say("{} re-picks {}", &Repick::force, &Repick::units),
                           say("{} re-picks the usual units", &Repick::force))};
template <> constexpr auto row<Name> = Row{"name", any_turn, "armies", no_force,
    about(contends, say("the name of {}", &Name::unit)), no_price,
    say("to name {}", &Name::unit), say("Name {} {}", &Name::unit, own_words(&Name::name))};
template <> constexpr auto row<Reward> = Row{"reward", any_turn, "armies", no_force,
    about(contends, either(&Reward::keeps, say("the honour of {}", &Reward::unit), say("the reward of {}", &Reward::unit))),
    no_price, say("for the reward of {}", &Reward::unit), reward_sentence};
template <> constexpr auto row<Quit> = Row{"quit", any_turn, "", no_force, about(contends, say("your faction's fate")),
    no_price, either(&Quit::stay, say("to serve as a vassal"), say("to quit")),
    either(&Quit::stay, say("I stay on as a vassal"), say("I quit the campaign"))};

template <> constexpr auto row<Report> = act("report", report_sentence);
template <> constexpr auto row<Confirm> = act("confirm", confirming_sentence);
template <> constexpr auto row<Dispute> = act("dispute", either(&Dispute::reason,
    say("Dispute the result at {}: {}", field_of<Dispute>, own_words(&Dispute::reason)),
    say("Dispute the result at {}", field_of<Dispute>)));
template <> constexpr auto row<Ruling> = act("ruling", ruling_sentence);
template <> constexpr auto row<RollNow> = act("roll", say("Roll the battle at {} now", field_of<RollNow>));
template <> constexpr auto row<PutOff> = act("put_off", say("Put off the battle at {}", field_of<PutOff>));
template <> constexpr auto row<StandIn> = act("stand_in", either(&StandIn::seat,
    say("{} stands in for me at {}", seat_standing_in, field_of<StandIn>),
    say("I will fight the battle at {} myself", field_of<StandIn>)));
template <> constexpr auto row<Deputy> = act("deputy", say("Appoint {} as deputy for {}", &Deputy::faction, field_of<Deputy>));
template <> constexpr auto row<Laurels> = act("laurels", say("Laurels for {}: {}", field_won, own_words(&Laurels::text)));
template <> constexpr auto row<Concede> = act("concede", say("I concede the battle at {}", field_of<Concede>));
template <> constexpr auto row<Withdraw> = act("withdraw", say("Withdraw my report of {}", game_of<Withdraw>));
template <> constexpr auto row<ProposeDate> = act("propose_date", say("Propose {} for {}", &ProposeDate::date, game_of<ProposeDate>));
template <> constexpr auto row<AcceptDate> = act("accept_date", say("Accept the date for {}", game_of<AcceptDate>));
template <> constexpr auto row<DeclineDate> = act("decline_date", say("Decline the date for {}", game_of<DeclineDate>));
template <> constexpr auto row<Raid> = act("raid", raid_sentence);
template <> constexpr auto row<CallOffRaid> = act("call_off_raid", say("Call off the raid with {}", &CallOffRaid::faction));
// clang-format on

/// Calls `use` with an order's row, and the order.
auto with_row(const Deed& deed, auto use) {
  return std::visit(
      [&]<class Kind>(const Kind& order) {
        static_assert((row<Kind>.when != at_once) == Sealed<Kind>, "the sealed kinds come first in Deed");
        return use(row<Kind>, order);
      },
      deed);
}

template <class... Kinds>
std::vector<std::string_view> verbs_in(const std::variant<Kinds...>& /*any*/) {
  return {row<Kinds>.verb...};
}

}  // namespace
}  // namespace table

const std::vector<std::string_view>& verbs_of_deeds() {
  static const std::vector<std::string_view> all = table::verbs_in(Deed{});
  return all;
}

bool belongs_to_turn(const Deed& deed, Season season) {
  return table::with_row(deed, [](const auto& row, const auto& /*order*/) { return row.when; }) !=
         (season == Season::council ? table::in_season : table::at_council);
}

std::vector<ForceRef> forces_ordered(const Deed& deed) {
  return table::with_row(deed, [](const auto& row, const auto& order) { return row.forces(order); });
}

Subjects subjects_of(const Author& author, const Deed& deed) {
  return table::with_row(deed,
                         [&](const auto& row, const auto& order) { return row.subjects(author, order); });
}

Matter matter_of(const Author& author, const Order& order) {
  const Subjects subjects = subjects_of(author, order.deed);
  const std::string page(
      table::with_row(order.deed, [](const auto& row, const auto& /*order*/) { return row.page; }));
  Matter matter{subjects.words, subjects.twice != Twice::adds, page == "cards", page};
  // A force that awaits a battle has one order for each outcome, and an order with no condition is both.
  for (const ForceRef& force : forces_ordered(order.deed)) {
    if (order.when != Outcome::defeat) matter.keys.push_back(force_key(author.pack, force) + " in victory");
    if (order.when != Outcome::victory) matter.keys.push_back(force_key(author.pack, force) + " in defeat");
  }
  return matter;
}

Price price_of(const Turn& turn, const Entry& entry) {
  return table::with_row(entry.order.deed, [&](const auto& row, const auto& order) {
    return row.price(Author{turn.pack, turn.state, entry.faction}, order);
  });
}

std::string gist(const Turn& turn, const Entry& entry) {
  return table::with_row(entry.order.deed, [&](const auto& row, const auto& order) {
    return row.gist(Author{turn.pack, turn.state, entry.faction}, order);
  });
}

std::string sentence_for(const Author& author, const Order& order) {
  std::string words = table::with_row(
      order.deed, [&](const auto& row, const auto& deed) { return row.sentence(author, deed); });
  words = with_lasting_words(author, order, std::move(words));
  if (order.when) words = table::upon_outcome(author, order, words);
  // A reward starts with an id, such as u3.
  return (std::holds_alternative<Reward>(order.deed) ? words : capitalised(words)) + ".";
}

}  // namespace cursus::map_campaign
