#include "games/map_campaign/battle/acts.hpp"

#include "games/map_campaign/battle/dates.hpp"
#include "games/map_campaign/battle/filings.hpp"
#include "games/map_campaign/battle/raids.hpp"
#include "games/map_campaign/phases/cards.hpp"
#include "games/map_campaign/rules/deck.hpp"

// Carrying out what act_checks.cpp has allowed.
namespace cursus::map_campaign {
namespace {

struct Performer {
  Turn& turn;
  const Actor& actor;

  [[nodiscard]] Battle& battle(const std::string& id) const { return *battle_or_raid(turn.state, id); }
  [[nodiscard]] bool attacks(const Battle& open) const { return side_of(open, actor) == &open.attacker; }
  [[nodiscard]] Side& own_side(Battle& open) const { return attacks(open) ? open.attacker : open.defender; }

  /// "Rome reported a result of the battle of Syracuse."
  void announce(const Battle& open, std::string_view kind, std::string_view did,
                std::string_view more = "") const {
    announce_about(
        turn, open, kind,
        fmt::format("{} {} {}.{}", seat_name(turn.pack, actor.seat), did, name_of(turn.pack, open), more));
  }

  [[nodiscard]] std::string words(const Battle& open, const Result& result) const {
    return result_words(turn.pack, turn.state, open, result);
  }

  void confirm(const Battle& open) const {
    const Result& result = tabletop::to_answer(open.filing, attacks(open), {});
    announce(open, "confirmed", fmt::format("confirmed the {} of", what_is(result)));
    settle_now(turn, open, result);
  }

  void announce_dispute(const Battle& open, const Filing& filing, const std::string& grounds) const {
    const std::optional<Seat> umpire = umpire_of(turn.pack, turn.state, open);
    announce(open, "disputed", "disputed the result of",
             umpire ? fmt::format(" The ruling is for {}, who can see its sheet until then.",
                                  seat_name(turn.pack, *umpire))
                    : " The coordinator is a party, and is to name a deputy.");
    tell_the_table(turn, open, "objection",
                   fmt::format("As reported: {} {}", words(open, filing.result), grounds));
  }

  void operator()(const Report& order) const {
    using enum tabletop::Step;
    Battle& open = battle(order.battle);
    const tabletop::Step step = step_of_report(turn.pack, turn.state, open, attacks(open), order.result);
    if (step == confirms) return confirm(open);
    tabletop::file(open.filing, attacks(open), order.result, step, turn.now);
    const std::string told =
        words(open, order.result) + (order.result.lacks_losses() ? " The losses have yet to be given." : "");
    if (step == disputes && open.filing) {
      return announce_dispute(open, *open.filing,
                              fmt::format("As {} has it: {}", seat_name(turn.pack, actor.seat), told));
    }
    const bool is_new = step == files || step == replaces;
    announce(open, is_new ? "reported" : "corrected",
             is_new ? "reported a result of" : "corrected a report of");
    tell_the_table(turn, open, "report", (is_new ? "As reported: " : "As corrected: ") + told);
  }

  void operator()(const Concede& order) const {
    const Battle& open = battle(order.battle);
    (*this)(Report{open.id, open.conceded_by(attacks(open))});
  }

  void operator()(const Withdraw& order) const {
    Battle& open = battle(order.battle);
    tabletop::withdraw(open.filing, attacks(open), turn.now);
    announce(open, "withdrawn", "withdrew a report of");
  }

  void operator()(const Confirm& order) const { confirm(battle(order.battle)); }

  void operator()(const Dispute& order) const {
    Battle& open = battle(order.battle);
    if (!open.filing) return;
    tabletop::dispute(*open.filing, order.reason, turn.now);
    announce_dispute(
        open, *open.filing,
        order.reason.empty() ? "No reason was given for the dispute." : "The objection: " + order.reason);
  }

  void operator()(const Ruling& order) const {
    const Battle& open = battle(order.battle);
    if (order.verdict == Verdict::dice) {
      announce(open, "ruling", open.is_raid() ? "ruled that nobody won" : "ruled that dice decide");
      return settle_now(turn, open, std::nullopt);
    }
    const bool upholds = order.verdict == Verdict::uphold;
    const Result result = upholds ? open.filing.value_or(Filing{}).result : order.result;
    announce(open, "ruling", upholds ? "upheld the reported result of" : "ruled on another result of");
    tell_the_table(turn, open, "report", "As ruled: " + words(open, result));
    settle_now(turn, open, result);
  }

  void operator()(const ProposeDate& order) const {
    Battle& open = battle(order.battle);
    name_day(turn, actor, open, day_named(turn, actor, open, order.date));
  }

  void operator()(const AcceptDate& order) const {
    Battle& open = battle(order.battle);
    name_day(turn, actor, open, open.fixture.offered_to(attacks(open)).value_or(Day{}));
  }

  void operator()(const DeclineDate& order) const {
    Battle& open = battle(order.battle);
    const bool theirs = open.fixture.offered_to(attacks(open)).has_value();
    if (const auto proposal = std::exchange(open.fixture.proposal, std::nullopt)) {
      announce(open, "date_declined",
               fmt::format("{} {} for", theirs ? "declined" : "took back", day_words(proposal->day)));
    }
  }

  void operator()(const Raid& order) const { carry_out_raid(turn, actor, order); }
  void operator()(const CallOffRaid& order) const { carry_out_raid(turn, actor, order); }

  void operator()(const RollNow& order) const {
    Battle& open = battle(order.battle);
    own_side(open).wants_dice = true;
    const bool agreed = open.attacker.wants_dice && open.defender.wants_dice;
    announce(open, "dice_asked", agreed ? "agreed to roll" : "asked to roll");
    if (agreed) settle_now(turn, open, std::nullopt);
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

bool shows_in_rehearsal(const Deed& deed) {
  return std::holds_alternative<Report>(deed) || std::holds_alternative<Concede>(deed) ||
         std::holds_alternative<Withdraw>(deed) || std::holds_alternative<Raid>(deed) ||
         std::holds_alternative<CallOffRaid>(deed);
}

void with_battle_secret(Turn& turn, const std::string& id, const std::function<void()>& settle) {
  const PlaceId place = find_battle(turn.state, id)->at;
  turn.log.use_secret(battle_secret(id));
  settle();
  if (find_battle(turn.state, id) == nullptr) turn.log.reveal_secret(battle_name(turn.pack, place));
}

}  // namespace cursus::map_campaign
