// A faction's forces with their best few orders, its money and its cards.

#include "cursus/core/briefing.hpp"

#include <fmt/format.h>

#include "games/map_campaign/bot/bot.hpp"
#include "games/map_campaign/game/board.hpp"
#include "games/map_campaign/game/campaign.hpp"
#include "games/map_campaign/odds/prospects.hpp"
#include "games/map_campaign/rules/marching.hpp"
#include "games/map_campaign/rules/odds.hpp"

namespace cursus::map_campaign {
namespace {

constexpr std::size_t examples_a_force = 3;

class Briefer {
 public:
  Briefer(const Pack& pack, const State& state, FactionId faction)
      : pack_(pack), rehearsal_(pack, state), faction_(faction) {}

  Briefing write() {
    Briefing briefing{.mere_rolls = {"activation", "attrition", "evasion", "round", "general_lives", "siege",
                                     "subjugation"}};
    if (council_) briefing.parts.push_back(purchases());
    briefing.parts.push_back(forces());
    if (!state_[faction_].hand.empty()) briefing.parts.push_back(cards());
    if (const auto own = forces_of(state_, faction_); !own.empty())
      briefing.questions.push_back(fmt::format("Where can {} go?", force_name(pack_, own.front()->ref())));
    const char* rule = pack_.has(Feature::sieges) ? "How do sieges work?" : "How do retreats work?";
    briefing.questions.emplace_back(council_ ? "What can I build?" : rule);
    return briefing;
  }

 private:
  struct Candidate {
    Briefing::Example example;
    int merit = 0;
  };

  /// None if a sheet with only this order would not take it.
  std::optional<std::string> legal_sentence(Deed deed) {
    Entry entry{.faction = faction_, .order = {.deed = std::move(deed)}};
    rehearsal_.turn.pending.ordered.clear();
    if (!admit(rehearsal_.turn, entry)) return std::nullopt;
    return sentence_for({pack_, state_, faction_}, entry.order);
  }

  [[nodiscard]] bool is_abroad(const Force& force) const {
    return force.kind != ForceKind::fleet && !friendly_land(state_, faction_, force.at);
  }

  /// Where the bot would send each force. It knows no more than the seat.
  [[nodiscard]] std::map<ForceRef, PlaceId> advised_goals() const {
    std::map<ForceRef, PlaceId> goals;
    for (const Order& order : bot::Bot(pack_).sheet(bot::outlook_of(pack_, state_, faction_))) {
      if (const auto* march = std::get_if<March>(&order.deed)) goals[march->force] = march->to;
      if (const auto* trip = std::get_if<Transport>(&order.deed))
        goals[trip->cargo] = goals[trip->fleet] = trip->to;
    }
    return goals;
  }

  /// The best is rich land with no walls and nobody in it.
  [[nodiscard]] Candidate journey(const Force& force, const Choices::Choice& choice, PlaceId to) const {
    const Territory& land = state_[to];
    std::vector<std::string> facts;
    int merit = choice.by_sea ? -4 : 0;
    if (choice.attack) {
      merit += 10 + land.rp - 2 * land.stronghold - (pack_[to].mountain ? 4 : 0);
      facts.push_back(fmt::format("worth {} RP", land.rp));
      if (land.stronghold > 0) facts.push_back(fmt::format("stronghold {}", land.stronghold));
    }
    if (pack_[to].mountain) facts.emplace_back("mountains");
    int hostile = 0;
    for (const Force* other : forces_at(state_, to)) {
      if (!friendly(state_, faction_, other->faction)) hostile += other->cu;
    }
    if (hostile > 0) {
      facts.push_back(fmt::format("{} rival CU", hostile));
      merit -= hostile < force.cu ? 3 : 20;
    }
    if (choice.by_sea) {
      int room = 0;
      int cargo = 0;
      for (const ForceRef& ref : {force.ref(), force_from_id(pack_, choice.with, faction_).value()}) {
        const Force& party = *find_force(state_, ref);
        (party.kind == ForceKind::fleet ? room : cargo) = party.cu;
        if (is_abroad(party)) merit -= 10;
      }
      if (room < cargo) {
        facts.push_back(fmt::format("only {} of {} CU fit", room, cargo));
        merit -= 8;
      }
    } else {
      const Test test = force.kind == ForceKind::fleet ? sailing_test(rehearsal_.turn, force)
                                                       : activation_test(pack_, force, to, choice.attack);
      facts.push_back(percent(chance_at_most(test.need)) + " to go");
    }
    return {{choice.sentence, fmt::format("{}", fmt::join(facts, ", "))}, merit};
  }

  std::vector<Briefing::Example> best_orders(const Force& force, const Choices& choices,
                                             const std::map<ForceRef, PlaceId>& goals) {
    std::vector<Candidate> candidates;
    if (auto sentence = legal_sentence(Besiege{force.ref()}))
      candidates.push_back({{std::move(*sentence), siege_chance(pack_, state_, force, force.at)}, 100});
    const int price = pack_[faction_].traits.new_cu;
    if (auto sentence = legal_sentence(Recruit{.force = force.ref(), .cu = 1}); sentence && price <= funds_)
      candidates.push_back({{std::move(*sentence), fmt::format("costs {} RP", price)}, 7});
    const auto goal = goals.find(force.ref());
    const auto offers = choices.pieces.find(force_id(pack_, force.ref()));
    for (const Choices::Choice& choice :
         offers == choices.pieces.end() ? std::vector<Choices::Choice>{} : offers->second) {
      const auto to = find_id(pack_.places, choice.to);
      if (!to || choice.leaves > 0) continue;
      Candidate candidate = journey(force, choice, *to);
      if (goal != goals.end() && goal->second == *to) candidate.merit += 40;
      // Two ways to one place would crowd out another place.
      if (!choice.by_sea || force.kind == ForceKind::fleet || !contains(neighbours_of(pack_, force.at), *to))
        candidates.push_back(std::move(candidate));
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::merit);
    // A garrison mostly stays where it is, and a siege is mostly kept up.
    const std::size_t most = force.kind == ForceKind::garrison                    ? 1
                             : is_abroad(force) || force.kind == ForceKind::fleet ? examples_a_force - 1
                                                                                  : examples_a_force;
    std::vector<Briefing::Example> best;
    for (Candidate& candidate : candidates) {
      if (best.size() < most) best.push_back(std::move(candidate.example));
    }
    return best;
  }

  [[nodiscard]] Briefing::Entry entry_for(const Force& force) const {
    Briefing::Entry entry{
        .words = fmt::format("{}, {} CU", capitalised(force_name(pack_, force.ref())), force.cu)};
    if (force.general && !force.general->name.empty()) entry.words += ", under " + force.general->name;
    if (force.kind != ForceKind::garrison) entry.words += ", in " + place_name(pack_, force.at);
    if (force.engaged) {
      entry.remark = "It awaits battle there.";
    } else if (is_abroad(force)) {
      entry.remark = fmt::format("Not yours yet: {}.", progress_in(state_, force.at, faction_));
    }
    return entry;
  }

  Briefing::Part forces() {
    Briefing::Part part{.heading = "Your forces"};
    const std::vector<const Force*> own = forces_of(state_, faction_);
    const bool marches = plays_ && !council_;
    const Choices choices = marches ? choices_of(pack_, state_, faction_) : Choices{};
    const auto goals = marches ? advised_goals() : std::map<ForceRef, PlaceId>{};
    for (const Force* force : own) {
      Briefing::Entry& entry = part.entries.emplace_back(entry_for(*force));
      if (marches) entry.examples = best_orders(*force, choices, goals);
      if (plays_ && council_ && tariff_of(Ware::cu) <= funds_ && force->kind != ForceKind::garrison) {
        if (auto sentence = legal_sentence(Build{.force = force->ref(), .cu = 1}))
          entry.examples.push_back({std::move(*sentence)});
      }
    }
    if (own.empty()) part.lead = "You have none on the map. ";
    if (!council_) part.lead += fmt::format("Your treasury has {} RP. ", funds_);
    // For the first year, and for whoever stands on land that they have not begun to take.
    const bool is_stalled = std::ranges::any_of(own, [&](const Force* force) {
      const Territory& land = state_[force->at];
      return is_abroad(*force) && !land.subjugation.contains(faction_) && !land.siege.contains(faction_);
    });
    if (plays_ && (state_.turn < state_.year.turns || is_stalled))
      part.lead += how_land_is_taken(pack_, state_.options);
    return part;
  }

  [[nodiscard]] int tariff_of(Ware ware) const { return tariffs_.at(static_cast<std::size_t>(ware)).rp; }

  /// In the capital if it can be, and else in the first place that will do.
  std::optional<std::string> way_to_buy(Ware ware) {
    if (ware == Ware::temple) return legal_sentence(Temple{});
    std::vector<Deed> deeds;
    std::vector<PlaceId> places = pack_[faction_].homes;
    std::ranges::copy(territories_of(state_, faction_), std::back_inserter(places));
    for (const PlaceId place : places) {
      if (ware == Ware::army)
        deeds.emplace_back(Raise{.place = place, .cu = pack_.figures.new_army_least_cu});
      if (ware == Ware::stronghold) deeds.emplace_back(Stronghold{place});
      if (ware == Ware::games) deeds.emplace_back(Games{place});
    }
    for (const Force* force : forces_of(state_, faction_)) {
      if (ware == Ware::siege_train) deeds.emplace_back(SiegeTrain{force->ref()});
    }
    for (Deed& deed : deeds) {
      if (auto sentence = legal_sentence(std::move(deed))) return sentence;
    }
    return std::nullopt;
  }

  Briefing::Part purchases() {
    std::vector<std::string> sums;
    for (const Budget::Line& line : funds_of(pack_, state_, faction_).lines)
      sums.push_back(fmt::format("{} {}", line.words, line.amount));
    Briefing::Part part{
        .heading = "Your budget",
        .lead = funds_ < 0 ? fmt::format("You are {} RP short, so some CU will be disbanded.", -funds_)
                           : fmt::format("You have {} RP to spend.", funds_)};
    if (sums.size() > 1) part.lead += fmt::format(" {}.", fmt::join(sums, ". "));
    if (!plays_) return part;
    for (const Tariff& tariff : tariffs_) {
      if (tariff.rp == 0 || tariff.ware == Ware::pirates) continue;
      Briefing::Entry& entry = part.entries.emplace_back();
      entry.words = fmt::format("{}: {} RP", capitalised(tariff.words), tariff.rp);
      if (tariff.rp > funds_) continue;
      if (auto sentence = way_to_buy(tariff.ware)) entry.examples.push_back({std::move(*sentence)});
    }
    for (const FactionId ally : state_[faction_].allies) {
      if (auto sentence = legal_sentence(Ally{ally})) {
        part.entries.push_back(
            {.words = fmt::format("Your alliance with {} lapses unless you both renew it", pack_[ally].name),
             .examples = {{std::move(*sentence)}}});
      }
    }
    return part;
  }

  [[nodiscard]] Briefing::Part cards() const {
    Briefing::Part part{.heading = "Your cards"};
    for (const CardId card : state_[faction_].hand)
      part.entries.push_back({.words = pack_[card].name, .remark = pack_[card].text});
    return part;
  }

  const Pack& pack_;
  Rehearsal rehearsal_;
  const State& state_ = rehearsal_.state;
  FactionId faction_;
  bool plays_ = !state_.over && in_play(state_, faction_);
  bool council_ = !state_.over && state_.season() == Season::council;
  long funds_ = council_ ? total_of(funds_of(pack_, state_, faction_)) : state_[faction_].rp;
  std::vector<Tariff> tariffs_ = tariffs_of(pack_, faction_);
};

}  // namespace

std::shared_ptr<const Briefing> MapCampaign::briefing(std::string_view seat) const {
  const auto faction = find_id(pack_->factions, seat);
  return faction ? std::make_shared<Briefing>(Briefer(*pack_, state_, *faction).write()) : nullptr;
}

}  // namespace cursus::map_campaign
