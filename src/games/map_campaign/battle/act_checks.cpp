#include "games/map_campaign/battle/acts.hpp"
#include "games/map_campaign/phases/cards.hpp"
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

  [[nodiscard]] const Battle& battle(const std::string& id) const {
    return open_battle_named(pack, state, id);
  }
  [[nodiscard]] std::string name(const Battle& open) const { return battle_name(pack, open.at); }

  [[nodiscard]] const Side& own_side(const Battle& open) const {
    if (const Side* side = side_of(open, actor)) return *side;
    refuse("{} is between {}. Only they, or a stand-in that they name, can do this.", name(open),
           faction_names(pack, factions_in(open)));
  }

  [[nodiscard]] const Side& other_side(const Battle& open) const {
    return &own_side(open) == &open.attacker ? open.defender : open.attacker;
  }
  [[nodiscard]] std::string opponents(const Battle& open) const {
    return faction_names(pack, other_side(open).factions);
  }

  void require_no_result(const Battle& open) const {
    if (!open.filing) return;
    const bool ours = open.filing->by_attacker == (&own_side(open) == &open.attacker);
    if (open.filing->disputed)
      refuse(
          "A result of {} is in, and is disputed. It waits for a ruling, or for the other side to confirm "
          "it.",
          name(open));
    if (ours)
      refuse("Your side has {} {} already. {} can confirm or dispute it.",
             open.filing->result.conceded ? "conceded" : "reported", name(open), opponents(open));
    refuse(
        "A {2} of {0} is in already. Write \"Confirm the result at {1}\" or \"Dispute the result at "
        "{1}\".",
        name(open), pack[open.at].name, what_is(open.filing->result));
  }

  [[nodiscard]] const Filing& theirs_to_answer(const Battle& open) const {
    const bool we_attack = &own_side(open) == &open.attacker;
    if (!open.filing)
      refuse(
          "No result of {0} has been reported. To report it, write \"Battle of {1}:\", who won, and what "
          "each side lost.",
          name(open), pack[open.at].name);
    if (open.filing->by_attacker == we_attack)
      refuse("Your side reported {}, so it is for {} to answer.", name(open), opponents(open));
    return *open.filing;
  }

  [[nodiscard]] std::string as_filed(const Battle& open, const Result& result) const {
    return fmt::format("{} It stands when {} confirms it, or after {} hours undisputed.",
                       describe_result(pack, state, open, result), opponents(open),
                       pack.figures.hours_to_dispute);
  }

  std::string operator()(Report& order) const {
    const Battle& open = battle(order.battle);
    const bool we_attack = &own_side(open) == &open.attacker;
    // Or a side that had lost on the table could concede, to spare its units.
    const bool answers = open.filing && open.filing->result == open.conceded_by(!we_attack);
    if (!answers) require_no_result(open);
    order.result = checked_result(pack, state, open, order.result);
    return fmt::format("You report {}{}. {}", name(open), answers ? ", in place of the concession" : "",
                       as_filed(open, order.result));
  }

  std::string operator()(Concede& order) const {
    const Battle& open = battle(order.battle);
    const Result result = open.conceded_by(&own_side(open) == &open.attacker);
    require_no_result(open);
    return fmt::format("You concede {}. {}", name(open), as_filed(open, result));
  }

  std::string operator()(Confirm& order) const {
    const Battle& open = battle(order.battle);
    return fmt::format("You confirm the result of {}, which applies at once. {}", name(open),
                       describe_result(pack, state, open, theirs_to_answer(open).result));
  }

  std::string operator()(Dispute& order) const {
    const Battle& open = battle(order.battle);
    const Filing& filing = theirs_to_answer(open);
    if (filing.disputed) refuse("The result of {} is disputed already.", name(open));
    if (order.reason.size() > longest_objection) refuse("Keep the reason to {} letters.", longest_objection);
    return fmt::format("You dispute the {} of {}. With no ruling in {} hours, dice decide.",
                       what_is(filing.result), name(open), pack.figures.hours_to_rule);
  }

  std::string operator()(Ruling& order) const {
    const Battle& open = battle(order.battle);
    const std::optional<Seat> umpire = umpire_of(pack, state, open);
    if (!umpire && !actor.faction)
      refuse("You are a party to {0}. Name a deputy, as in \"(a faction) is deputy for {0}\".", name(open));
    if (umpire != actor.seat)
      refuse("Only {} can rule on {}.",
             open.deputy ? turn.name(*open.deputy) : "the coordinator, or a deputy,", name(open));
    if (!open.filing || !open.filing->disputed)
      refuse("Nobody disputes a result of {}, so there is nothing to rule on.", name(open));
    if (order.verdict == Verdict::dice)
      return fmt::format("You rule that dice decide {}, at once.", name(open));
    if (order.verdict == Verdict::correct) order.result = checked_result(pack, state, open, order.result);
    return fmt::format(
        "You rule on {}. {}", name(open),
        describe_result(pack, state, open,
                        order.verdict == Verdict::correct ? order.result : open.filing->result));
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
    const Battle& open = battle(order.battle);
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
  return deed.index() >= Deed(Report{}).index();
}

std::string check_act(const Turn& turn, const Actor& actor, Deed& deed) {
  return std::visit(ActChecker{.turn = turn, .actor = actor}, deed);
}

}  // namespace cursus::map_campaign
