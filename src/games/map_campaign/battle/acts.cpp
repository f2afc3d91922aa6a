#include "games/map_campaign/battle/acts.hpp"

#include "games/map_campaign/phases/cards.hpp"
#include "games/map_campaign/rules/deck.hpp"

// Carrying out what act_checks.cpp has allowed.
namespace cursus::map_campaign {
namespace {

struct Performer {
  Turn& turn;
  const Actor& actor;

  [[nodiscard]] Battle& battle(const std::string& id) const { return *find_battle(turn.state, id); }
  [[nodiscard]] bool attacks(const Battle& open) const { return side_of(open, actor) == &open.attacker; }
  [[nodiscard]] Side& own_side(Battle& open) const { return attacks(open) ? open.attacker : open.defender; }

  /// "Rome reported a result of the battle of Syracuse."
  void announce(const Battle& open, std::string_view kind, std::string_view did,
                std::string_view more = "") const {
    turn.announce(open.at, factions_in(open), kind, rule::tabletop,
                  fmt::format("{} {} {}.{}", seat_name(turn.pack, actor.seat), did,
                              battle_name(turn.pack, open.at), more))
        .facts["battle"] = open.id;
  }

  void tell_the_table(const Battle& open, std::string_view kind, std::string text) const {
    turn.log.confide_to(sheet_readers(turn.pack, turn.state, open), kind, rule::tabletop, std::move(text))
        .facts["battle"] = open.id;
  }

  void operator()(const Report& order) const {
    Battle& open = battle(order.battle);
    open.filing = Filing{.result = order.result, .by_attacker = attacks(open), .reported = turn.now};
    announce(open, "reported", "reported a result of");
    tell_the_table(open, "report",
                   "As reported: " + describe_result(turn.pack, turn.state, open, order.result));
  }

  void operator()(const Concede& order) const {
    const Battle& open = battle(order.battle);
    (*this)(Report{open.id, open.conceded_by(attacks(open))});
  }

  void operator()(const Confirm& order) const {
    const Battle open = battle(order.battle);
    const Result result = open.filing.value_or(Filing{}).result;
    announce(open, "confirmed", fmt::format("confirmed the {} of", what_is(result)));
    with_battle_secret(turn, open.id, [&] { apply_result(turn, open.id, result); });
  }

  void operator()(const Dispute& order) const {
    Battle& open = battle(order.battle);
    if (!open.filing) return;
    open.filing->disputed = turn.now;
    open.filing->objection = order.reason;
    const std::optional<Seat> umpire = umpire_of(turn.pack, turn.state, open);
    announce(open, "disputed", "disputed the result of",
             umpire ? fmt::format(" The ruling is for {}, who can see its sheet until then.",
                                  seat_name(turn.pack, *umpire))
                    : " The coordinator is a party, and is to name a deputy.");
    tell_the_table(
        open, "objection",
        fmt::format("As reported: {} {}", describe_result(turn.pack, turn.state, open, open.filing->result),
                    order.reason.empty() ? "No reason was given for the dispute."
                                         : "The objection: " + order.reason));
  }

  void operator()(const Ruling& order) const {
    const Battle open = battle(order.battle);
    const Result result =
        order.verdict == Verdict::correct ? order.result : open.filing.value_or(Filing{}).result;
    if (order.verdict == Verdict::dice) {
      announce(open, "ruling", "ruled that dice decide");
    } else {
      announce(
          open, "ruling",
          order.verdict == Verdict::uphold ? "upheld the reported result of" : "ruled on another result of");
      tell_the_table(open, "report", "As ruled: " + describe_result(turn.pack, turn.state, open, result));
    }
    with_battle_secret(turn, open.id, [&] {
      order.verdict == Verdict::dice ? roll_battle(turn, open.id) : apply_result(turn, open.id, result);
    });
  }

  void operator()(const RollNow& order) const {
    Battle& open = battle(order.battle);
    own_side(open).wants_dice = true;
    const bool agreed = open.attacker.wants_dice && open.defender.wants_dice;
    announce(open, "dice_asked", agreed ? "agreed to roll" : "asked to roll");
    if (agreed) with_battle_secret(turn, order.battle, [&] { roll_battle(turn, order.battle); });
  }

  void operator()(const PutOff& order) const {
    Battle& open = battle(order.battle);
    own_side(open).wants_delay = true;
    if (!open.attacker.wants_delay || !open.defender.wants_delay) {
      announce(open, "delay_asked", "asked to put off");
      return;
    }
    ++open.due;
    open.may_put_off = false;
    announce(open, "put_off", "agreed to put off",
             fmt::format(" Its forces are pinned until the deadline of {}.", turn_name(turn.pack, open.due)));
  }

  void operator()(const StandIn& order) const {
    Battle& open = battle(order.battle);
    own_side(open).stand_in = order.seat.empty() ? std::nullopt : std::optional(order.seat);
    announce(open, "stand_in",
             order.seat.empty()
                 ? "took back"
                 : fmt::format("named {} as a stand-in for", seat_name(turn.pack, order.seat)));
    if (!order.seat.empty()) send_battle_sheet(turn, open);
  }

  void operator()(const Deputy& order) const {
    Battle& open = battle(order.battle);
    open.deputy = order.faction;
    announce(open, "deputy", fmt::format("named {} to rule on any dispute over", turn.name(order.faction)));
  }

  void operator()(const Laurels& order) const {
    petition_the_gods(turn, actor.faction.value_or(FactionId{}), order);
  }

  void operator()(const Play& order) const {
    const FactionId player = actor.faction.value_or(FactionId{});
    cut_hand_as_ordered(turn, player, order.card);
    with_battle_secret(turn, order.battle, [&] { play_card(turn, player, order); });
  }

  void operator()(const Sealed auto& /*order*/) const { ensure(false, "only checked acts are performed"); }
};

}  // namespace

void perform_act(Turn& turn, const Actor& actor, const Deed& deed) {
  std::visit(Performer{turn, actor}, deed);
}

Time time_limit_of(const Figures& figures, const Filing& filing) {
  return filing.disputed ? *filing.disputed + std::chrono::hours(figures.hours_to_rule)
                         : filing.reported + std::chrono::hours(figures.hours_to_dispute);
}

void settle_filing(Turn& turn, const std::string& id, std::string_view because) {
  const Battle battle = *find_battle(turn.state, id);
  const Filing filing = battle.filing.value_or(Filing{});
  turn.announce(battle.at, factions_in(battle), "time_limit", rule::tabletop,
                fmt::format("{} with no {} {}, so {}.", because,
                            filing.disputed ? "ruling on"
                                            : fmt::format("dispute of the {} of", what_is(filing.result)),
                            battle_name(turn.pack, battle.at), filing.disputed ? "dice decide" : "it stands"))
      .facts["battle"] = battle.id;
  if (filing.disputed) {
    roll_battle(turn, battle.id);
  } else {
    apply_result(turn, battle.id, filing.result);
  }
}

void with_battle_secret(Turn& turn, const std::string& id, const std::function<void()>& settle) {
  const PlaceId place = find_battle(turn.state, id)->at;
  turn.log.use_secret(battle_secret(id));
  settle();
  if (find_battle(turn.state, id) == nullptr) turn.log.reveal_secret(battle_name(turn.pack, place));
}

}  // namespace cursus::map_campaign
