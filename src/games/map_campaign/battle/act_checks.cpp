#include "cursus/core/strings.hpp"
#include "cursus/text/dates.hpp"
#include "games/map_campaign/battle/dates.hpp"
#include "games/map_campaign/battle/filings.hpp"
#include "games/map_campaign/battle/raids.hpp"
#include "games/map_campaign/phases/cards.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/sheet/read_back.hpp"

// Who may do what about an open battle, and when.
namespace cursus::map_campaign {
namespace {

constexpr std::size_t longest_objection = 2000;

struct ActChecker {
  const Turn& turn;
  const Actor& actor;
  const Pack& pack = turn.pack;
  const State& state = turn.state;

  /// A battle or a raid.
  [[nodiscard]] const Battle& either(const std::string& id) const {
    const Battle* open = battle_or_raid(state, id);
    return open != nullptr ? *open : open_battle_named(pack, state, id);
  }
  [[nodiscard]] const Battle& battle(const std::string& id) const {
    const Battle& open = either(id);
    if (open.is_raid()) refuse("That is only for a battle. A raid is fought on the table, or called off.");
    return open;
  }
  [[nodiscard]] std::string name(const Battle& open) const { return name_of(pack, open); }

  [[nodiscard]] const Side& own_side(const Battle& open) const {
    if (const Side* side = side_of(open, actor)) return *side;
    refuse("{} is between {}. Only they, or a stand-in that they name, can do this.", name(open),
           faction_names(pack, factions_in(open)));
  }

  [[nodiscard]] bool attacks(const Battle& open) const { return &own_side(open) == &open.attacker; }
  [[nodiscard]] const Side& other_side(const Battle& open) const { return open.side(!attacks(open)); }
  [[nodiscard]] std::string opponents(const Battle& open) const { return names(open).opponent; }
  [[nodiscard]] tabletop::Names names(const Battle& open) const {
    return names_for(pack, open, attacks(open));
  }
  [[nodiscard]] std::string words(const Battle& open, const Result& result) const {
    return report_words(pack, state, open, result);
  }

  void require_no_result(const Battle& open) const {
    const bool attacking = attacks(open);
    if (!open.filing) return;
    if (open.filing->disputed)
      refuse("A result of {} is in, and is disputed. It waits for a ruling, or for the sides to agree.",
             name(open));
    if (open.filing->by_attacker == attacking)
      refuse("Your side has {} {} already. {} can confirm or dispute it, or you can withdraw it.",
             open.filing->result.conceded ? "conceded" : "reported", name(open), opponents(open));
    refuse(R"(A {} of {} is in already. Write "{}" or "{}".)", what_is(open.filing->result), name(open),
           answer_sentence(pack, open, "Confirm"), answer_sentence(pack, open, "Dispute"));
  }

  [[nodiscard]] std::string what_follows(const Battle& open, tabletop::Step step) const {
    const bool is_own = open.filing && step != tabletop::Step::replaces;
    if (is_own && open.filing->disputed)
      return "It is still disputed, until the sides agree or there is a ruling.";
    if (is_own && step == tabletop::Step::disputes) {
      return fmt::format("{} reported otherwise, so it is disputed: {} With no ruling in {} hours, {}.",
                         opponents(open), words(open, open.filing->result), pack.figures.hours_to_rule,
                         failing_a_ruling(open));
    }
    return fmt::format("It stands when {} confirms it, or after {} hours undisputed{}.", opponents(open),
                       pack.figures.hours_to_dispute,
                       is_own && open.filing->corrected ? ", counted from your first correction" : "");
  }

  std::string operator()(Report& order) const {
    using enum tabletop::Step;
    const Battle& open = either(order.battle);
    const bool attacking = attacks(open);
    order.result = checked_report(pack, state, open, order.result);
    const tabletop::Step step = step_of_report(pack, state, open, attacking, order.result);
    if (step == confirms) {
      return fmt::format("You report {} as {} did, which confirms it at once. {}", name(open),
                         opponents(open), result_words(pack, state, open, order.result));
    }
    const bool over_concession = open.filing && open.filing->result.conceded;
    return fmt::format(
        "You {} {}{}. {} {}{}",
        step == corrects    ? "correct your report of"
        : step == completes ? "complete your report of"
                            : "report",
        name(open), over_concession ? ", in place of the concession" : "", words(open, order.result),
        order.result.lacks_losses() ? R"(What did each side lose? Send just the losses, or "No losses". )"
                                    : "",
        what_follows(open, step));
  }

  std::string operator()(Concede& order) const {
    const Battle& open = battle(order.battle);
    const Result result = open.conceded_by(attacks(open));
    const tabletop::Step step = step_of_report(pack, state, open, attacks(open), result);
    return fmt::format("You concede {}. {} {}", name(open), words(open, result), what_follows(open, step));
  }

  std::string operator()(Withdraw& order) const {
    const Battle& open = either(order.battle);
    const Result& own = tabletop::to_withdraw(open.filing, attacks(open), names(open));
    const Filing& filing = open.filing.value_or(Filing{});
    return fmt::format("You withdraw your {} of {}. {}", own.conceded ? "concession" : "report", name(open),
                       filing.by_attacker != attacks(open) ? "You still dispute the other side's."
                       : filing.counter                    ? "The other side's now waits for your answer."
                                                           : "It has no result now.");
  }

  std::string operator()(Confirm& order) const {
    const Battle& open = either(order.battle);
    return fmt::format(
        "You confirm the result of {}, which applies at once. {}", name(open),
        result_words(pack, state, open, tabletop::to_answer(open.filing, attacks(open), names(open))));
  }

  std::string operator()(Dispute& order) const {
    const Battle& open = either(order.battle);
    tabletop::check_dispute(open.filing, attacks(open), order.reason, names(open));
    if (count_letters(order.reason) > longest_objection)
      refuse("Keep the reason to {} letters.", longest_objection);
    return fmt::format("You dispute the {} of {}. With no ruling in {} hours, {}.",
                       what_is(tabletop::to_answer(open.filing, attacks(open), {})), name(open),
                       pack.figures.hours_to_rule, failing_a_ruling(open));
  }

  [[nodiscard]] std::string acceptance(const Battle& open) const {
    const std::optional<Day> day = open.fixture.offered_to(attacks(open));
    if (!day && open.fixture.proposal)
      refuse("Your side proposed the date of {}, so it is for {} to accept.", name(open), opponents(open));
    if (!day && open.fixture.date)
      refuse("{} is agreed for {} already.", day_words(open.fixture.date->day), name(open));
    if (!day) refuse("No date has been proposed for {}. You can propose one.", name(open));
    return fmt::format("You accept {} for {}.", day_words(*day), name(open));
  }

  std::string operator()(ProposeDate& order) const {
    const Battle& open = either(order.battle);
    require_no_result(open);
    if (!text::day_written(order.date))
      refuse(R"({} is not a day. Write one such as "14 January".)", quoted_briefly(order.date));
    if (names_offered_day(open, attacks(open), order.date)) return acceptance(open);
    return fmt::format("You propose {} for {}. It is agreed once both sides have named it.", order.date,
                       name(open));
  }

  std::string operator()(AcceptDate& order) const {
    const Battle& open = either(order.battle);
    require_no_result(open);
    return acceptance(open);
  }

  std::string operator()(DeclineDate& order) const {
    const Battle& open = either(order.battle);
    const tabletop::Fixture& fixture = open.fixture;
    require_no_result(open);
    if (!fixture.proposal && fixture.date)
      refuse("{} is agreed for {}, and stands until you both agree another. Propose a day that you can make.",
             day_words(fixture.date->day), name(open));
    if (!fixture.proposal) refuse("No date has been proposed for {}.", name(open));
    return fmt::format("You {} {} for {}. Either side can propose another date.",
                       fixture.offered_to(attacks(open)) ? "decline" : "take back",
                       day_words(fixture.proposal->day), name(open));
  }

  std::string operator()(Raid& order) const { return check_raid(turn, actor, order); }
  std::string operator()(CallOffRaid& order) const { return check_raid(turn, actor, order); }

  std::string operator()(Ruling& order) const {
    const Battle& open = either(order.battle);
    const std::optional<Seat> umpire = umpire_of(pack, state, open);
    if (!umpire && !actor.faction)
      refuse("You are a party to {0}. Name a deputy, as in \"(a faction) is deputy for {0}\".", name(open));
    if (umpire != actor.seat)
      refuse("Only {} can rule on {}.",
             open.deputy ? turn.name(*open.deputy) : "the coordinator, or a deputy,", name(open));
    if (!open.filing || !open.filing->disputed)
      refuse("Nobody disputes a result of {}, so there is nothing to rule on.", name(open));
    if (order.verdict == Verdict::dice)
      return fmt::format("You rule that {} {}, at once.", open.is_raid() ? "nobody won" : "dice decide",
                         name(open));
    const bool corrects = order.verdict == Verdict::correct;
    if (corrects) order.result = checked_report(pack, state, open, order.result);
    order.result.no_losses = false;
    return fmt::format("You rule on {}. {}", name(open),
                       result_words(pack, state, open, corrects ? order.result : open.filing->result));
  }

  std::string operator()(RollNow& order) const {
    const Battle& open = battle(order.battle);
    const bool agreed = other_side(open).wants_dice;
    require_no_result(open);
    return agreed ? fmt::format("You agree to roll {}, and the dice fall at once.", name(open))
                  : fmt::format("You ask to roll {} now. It is rolled as soon as {} asks too.", name(open),
                                opponents(open));
  }

  std::string operator()(PutOff& order) const {
    const Battle& open = battle(order.battle);
    const bool agreed = other_side(open).wants_delay;
    require_no_result(open);
    if (why_time_is_up(turn))
      refuse("The campaign ends with this turn, so {} cannot be put off.", name(open));
    if (!open.may_put_off)
      refuse("{} cannot be put off any further. It is rolled at the deadline of {}.", name(open),
             turn_name(pack, open.due));
    return fmt::format(
        "You {} to put {} off until the deadline of {}{}. Its forces are pinned until it is fought.",
        agreed ? "agree" : "ask", name(open), turn_name(pack, open.due + 1),
        agreed ? "" : ", if " + opponents(open) + " asks too");
  }

  std::string operator()(StandIn& order) const {
    const Battle& open = battle(order.battle);
    if (!actor.faction || !contains(own_side(open).factions, *actor.faction))
      refuse("Only a player whose forces are in {} can name a stand-in.", name(open));
    if (order.seat.empty()) return fmt::format("You will fight {} yourself.", name(open));
    const auto faction = find_id(pack.factions, order.seat);
    if (order.seat != coordinator_seat && (!faction || state[*faction].status == Status::left_out)) {
      refuse("A stand-in is another player of this campaign, or the coordinator.");
    }
    if ((faction && (contains(factions_in(open), *faction) || open.deputy == faction)) ||
        other_side(open).stand_in == order.seat) {
      refuse("{} has a part in {} already.", seat_name(pack, order.seat), name(open));
    }
    return fmt::format("{} stands in for you in {}, and can see its sheet, report it and confirm it.",
                       capitalised(seat_name(pack, order.seat)), name(open));
  }

  std::string operator()(Deputy& order) const {
    const Battle& open = either(order.battle);
    if (actor.faction) refuse("Only the coordinator names a deputy.");
    const Actor deputy{pack[order.faction].id, order.faction};
    if (state[order.faction].status == Status::left_out || side_of(open, deputy) != nullptr ||
        state.options.coordinator == order.faction) {
      refuse("A deputy is another player, who has no part in {}.", name(open));
    }
    return fmt::format("{} rules on any dispute over {}.", turn.name(order.faction), name(open));
  }

  std::string operator()(Laurels& order) const { return check_petition(turn, actor, order); }

  std::string operator()(Play& order) const {
    if (!actor.faction) refuse("The coordinator holds no cards.");
    if (const Battle* open = battle_played_on(pack, state, order)) order.battle = open->id;
    Check c{.turn = turn, .faction = *actor.faction};
    check(c, order);
    return fmt::format("You play {} in {}. It acts at once. {}", card_and_target(pack, *actor.faction, order),
                       name(battle(order.battle)), pack[order.card].text);
  }

  std::string operator()(Sealed auto& /*order*/) const {
    refuse("That order waits for the deadline. Send it with your orders.");
  }
};

}  // namespace

const Side* side_of(const Battle& battle, const Actor& actor) {
  for (const Side* side : {&battle.attacker, &battle.defender}) {
    if ((actor.faction && contains(side->factions, *actor.faction)) || side->stand_in == actor.seat)
      return side;
  }
  return nullptr;
}

bool acts_at_once(const Pack& pack, const State& state, const Deed& deed) {
  if (const auto* play = std::get_if<Play>(&deed))
    return !play->battle.empty() || battle_played_on(pack, state, *play) != nullptr;
  return is_an_act(deed);
}

std::string check_act(const Turn& turn, const Actor& actor, Deed& deed) {
  return std::visit(ActChecker{.turn = turn, .actor = actor}, deed);
}

}  // namespace cursus::map_campaign
