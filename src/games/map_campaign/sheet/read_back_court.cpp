#include "games/map_campaign/phases/builds.hpp"
#include "games/map_campaign/rules/honours.hpp"
#include "games/map_campaign/rules/odds.hpp"
#include "games/map_campaign/sheet/read_back.hpp"

// The read-backs of builds, diplomacy, cards and rewards.
namespace cursus::map_campaign {
namespace {

struct CourtReading {
  const Check& c;

  [[nodiscard]] std::string member(const std::string& id) const {
    return member_name(find_member(c.state, c.faction, id));
  }

  [[nodiscard]] std::string proviso(const Condition& condition) const {
    std::string who = condition.faction ? c.name(*condition.faction) : "any rival";
    if (condition.force) who = c.name(*condition.force);
    std::string what = condition.any_move ? "moves" : "attacks";
    if (condition.place) what += (condition.any_move ? " to " : " ") + c.name(*condition.place);
    if (condition.against)
      what += (condition.any_move || condition.place ? " against " : " ") + c.name(*condition.against);
    return fmt::format(", if {} {}; otherwise you keep it", who, what);
  }

  [[nodiscard]] std::string chance_of(const Play& order) const {
    const Card& card = c.pack[order.card];
    std::optional<FactionId> target;
    if (card.effect == Effect::assassinate && order.force) target = order.force->faction;
    if (card.effect == Effect::revolt && order.place) target = c.state[*order.place].owner;
    if (!target) return "";
    const int score = card.amount_for(c.pack[*target]);
    return fmt::format(" Needs {}+ ({}).", score, percent(chance_of_hits(1, score, 1)));
  }

  std::string operator()(const Play& order) const {
    Play shown = order;
    if (!order.unit.empty()) shown.unit = member(order.unit);
    return fmt::format("You play {}{}. {}{}", card_and_target(c.pack, c.faction, shown),
                       order.condition ? proviso(*order.condition) : "", c.pack[order.card].text,
                       chance_of(order));
  }

  std::string operator()(const Discard& order) const {
    return fmt::format("You discard {}.", c.pack[order.card].name);
  }

  std::string operator()(const LetPass& order) const {
    const std::string theirs = possessive(c.pack, order.faction);
    if (order.revoke) return fmt::format("From this turn, your fleets no longer let {} pass.", theirs);
    return fmt::format(
        "Your fleets let {} pass, until you say otherwise. It is secret, and stops a fight only if {} has "
        "the same order for yours.",
        theirs, c.name(order.faction));
  }

  std::string operator()(const Hire& order) const {
    return fmt::format("You hire {} CU of pirates in {}. They can act from next season.", order.cu,
                       c.name(order.sea));
  }

  std::string operator()(const Ally& order) const {
    return fmt::format("You name {0} as a formal ally for the year. It holds if {0} names you too.",
                       c.name(order.faction));
  }

  std::string operator()(const Renounce& order) const {
    return order.faction ? fmt::format("You do not name {} as an ally this year.", c.name(*order.faction))
                         : "You name no ally this year.";
  }

  std::string operator()(const Give& order) const {
    return fmt::format("You give {} RP to {}.", order.rp, c.name(order.faction));
  }

  std::string operator()(const Raise& order) const {
    const int taken_in = garrison_taken_in(c.state, c.faction, order);
    const std::vector<General>& waiting = c.state[c.faction].spare_generals;
    return fmt::format("You raise an army of {} CU in {}{}, under {}, with {}{}.", order.cu.value_or(0),
                       c.name(order.place),
                       taken_in > 0 ? fmt::format(" ({} CU of it from the garrison)", taken_in) : "",
                       waiting.empty() ? "a new general" : general_name(waiting.front()),
                       waiting.empty() && c.traits().general_abilities > 0 ? "about " : "",
                       describe_purchase(c.pack, purchase_of(c.pack, c.state, c.faction, order)));
  }

  std::string operator()(const Build& order) const {
    const int cu = order.cu.value_or(0);
    const PlaceId place = order.force ? c.force(*order.force).at : order.place.value_or(PlaceId{});
    const bool ships = c.pack[place].is_sea;
    const std::string whose =
        order.force
            ? "for " + c.name(*order.force)
            : fmt::format("{} {}", ships ? "as a new fleet in" : "for the garrison of", c.name(place));
    if (ships) return fmt::format("You build {} CU {}.", cu, whose);
    return fmt::format("You build {} CU {}: {}.", cu, whose,
                       describe_purchase(c.pack, purchase_of(c.pack, c.state, c.faction, order),
                                         order.units.empty() ? 0 : cu));
  }

  std::string operator()(const Stronghold& order) const {
    return fmt::format("You build a level 1 stronghold in {}{}.", c.name(order.place),
                       order.force ? ", using 1 CU of " + c.name(*order.force) : "");
  }

  std::string operator()(const Games& order) const {
    return fmt::format("You hold games in {}, which raises it to {} RP.", c.name(order.place),
                       c.state[order.place].rp + 1);
  }

  std::string operator()(const Temple& /*order*/) const {
    return "You build a temple, and draw an event card.";
  }

  std::string operator()(const SiegeTrain& order) const {
    return fmt::format("You buy a siege train for {}, good for one siege.", c.name(order.force));
  }

  std::string operator()(const Disband& order) const {
    const int left = c.force(order.force).cu - order.cu.value_or(0);
    return fmt::format("You disband {} CU of {} before upkeep, which leaves {}.{}", order.cu.value_or(0),
                       c.name(order.force), left == 0 ? "none" : std::to_string(left),
                       left == 0 && c.force(order.force).general ? " Its general is dismissed." : "");
  }

  std::string operator()(const Repick& order) const {
    return fmt::format("The units of {} become {}.", c.name(order.force),
                       describe_purchase(c.pack, purchase_of(c.pack, c.state, c.faction, order)));
  }

  std::string operator()(const Name& order) const {
    return order.name.empty() ? fmt::format("{} loses its name.", member(order.unit))
                              : fmt::format("{} is named \"{}\".", member(order.unit), order.name);
  }

  std::string operator()(const Reward& order) const {
    const Record& record = find_member(c.state, c.faction, order.unit).record();
    switch (order.choice) {
      case Choice::steady:
        return fmt::format("As its reward, {} stops being Unreliable.", member(order.unit));
      case Choice::keep_new:
        return fmt::format("{} takes {}, and gives up {}.", member(order.unit), record.offered,
                           record.honour);
      case Choice::keep_old:
        return fmt::format("{} keeps {}, and not {}.", member(order.unit), record.honour, record.offered);
      default:
        return fmt::format("The reward of {} is rolled{}.", member(order.unit),
                           order.leader.empty() ? "" : " for " + member(order.leader));
    }
  }

  std::string operator()(const Quit& order) const {
    return order.stay
               ? "You serve as a vassal, and have your homes back."
               : "You quit the campaign at this deadline. Your forces disperse, and there is no way back.";
  }
};

}  // namespace

std::string read_back_court_order(const Check& c, const Deed& deed) {
  return words_for_deed<LetPass, Quit>(CourtReading{c}, deed);
}

}  // namespace cursus::map_campaign
