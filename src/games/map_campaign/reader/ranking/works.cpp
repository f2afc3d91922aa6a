#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/ranking/candidates.hpp"

// What is bought for a place, and temples.
namespace cursus::map_campaign::reader {
namespace {

constexpr int most_at_once = 10;
constexpr Cues with_works = cues::buying | Cue::let | Cue::play | Cue::take | Cue::hold | Cue::keep |
                            Cue::go_on | Cue::move | Cue::renew | Cue::support;

class Works {
 public:
  explicit Works(Proposals& proposals)
      : proposals_(proposals),
        gist_(proposals.gist),
        scene_(proposals.scene),
        traits_(scene_.pack[proposals.writer()].traits) {}

  void propose() {
    if (gist_.has(Cue::pirates) && !gist_.has(Cue::disband | Cue::shed)) pirates();
    if (gist_.has(Cue::temple) && is_wanted(0)) temples();
    if (gist_.has(Cue::games) && is_wanted(gist_.places.empty() ? 0 : 3)) games();
    const bool fortifies = gist_.has(Cue::fortify) && gist_.amount({Measure::cu}) == nullptr;
    if (scene_.at_council() ? gist_.has(Cue::stronghold) || fortifies
                            : gist_.has(Cue::stronghold) && gist_.has(Cue::a) && gist_.own.empty()) {
      if (is_wanted(gist_.places.empty() ? 0 : 3)) strongholds();
    }
    if (gist_.has(Cue::new_army) && is_wanted(3)) army();
    if (scene_.at_council() && !gist_.has(cues::goods - Cue::new_fleet) && gist_.own.empty()) troops();
  }

 private:
  /// With no verb of buying, any strange word may make it talk: "nice temple".
  [[nodiscard]] bool is_wanted(int most_unknown) const {
    const Cues asking = cues::buying | Cue::wish | Cue::polite | Cue::please | Cue::hold | Cue::let |
                        Cue::fortify | Cue::modal;
    return gist_.has(asking) || gist_.unknown <= most_unknown || (gist_.has(Cue::a) && gist_.unknown == 1) ||
           (gist_.has(Cue::we) && gist_.has(cues::verbs));
  }

  /// A sum that is not the price may be meant to buy more than one.
  void take_price(Candidate& candidate, int price) const {
    const Item* money = gist_.amount({Measure::rp});
    if (money != nullptr && money->count == price) candidate.use(money);
  }

  int take_count(Candidate& candidate, std::string_view example) const {
    const int count = candidate.count(gist_.amount({Measure::bare})).value_or(1);
    if (count >= 1 && count <= most_at_once) return count;
    candidate.problem = "That is not a number that can be bought at once." + advice(example);
    return 1;
  }

  /// The first place, and those listed after it. Failing that, where the force that is named stands.
  std::vector<PlaceId> take_sites(Candidate& candidate) const {
    std::vector<PlaceId> sites;
    for (const Item* place : gist_.places) {
      const bool is_site = sites.empty()
                               ? !place->role.has(Cue::from) &&
                                     !(place->faction && place->role.has(Cue::on) && gist_.places.size() > 1)
                               : place->is_listed || (place->role == gist_.places.front()->role &&
                                                      place->role.has(Cue::in | Cue::sake));
      if (is_site) sites.push_back(candidate.use(place)->place.value_or(PlaceId{}));
    }
    const bool names_one = gist_.names_one_force();
    const Force* force = names_one ? find_force(scene_.state, gist_.own.front()->forces.front()) : nullptr;
    if (force != nullptr && (sites.empty() || sites.front() == force->at)) {
      candidate.use(gist_.own.front());
      sites.resize(std::max<std::size_t>(1, sites.size()), force->at);
    }
    return sites;
  }

  template <class Make>
  void at_sites(Candidate& candidate, std::vector<PlaceId> sites, std::string_view example, Make make) const {
    if (sites.empty()) {
      candidate.lacks("where", example);
      sites = territories_of(scene_.state, proposals_.writer());
    }
    for (const PlaceId site : sites) candidate.give(make(site));
  }

  template <class Make>
  void counted_at_sites(Candidate& candidate, int price, std::string_view example, Make make) const {
    std::vector<PlaceId> sites = take_sites(candidate);
    const auto count = static_cast<std::size_t>(take_count(candidate, example));
    if (sites.size() == 1) sites.resize(count, sites.front());
    if (sites.size() > 1 && count != 1 && count != sites.size())
      candidate.lacks("how many go where", example);
    take_price(candidate, price * static_cast<int>(sites.size()));
    at_sites(candidate, std::move(sites), example, make);
  }

  void temples() {
    Candidate& candidate = proposals_.add(said + 2, with_works | Cue::temple);
    const int count = take_count(candidate, "Build a temple");
    candidate.orders.assign(static_cast<std::size_t>(count), {Temple{}});
    take_price(candidate, traits_.temple * count);
    if (gist_.places.size() == 1 && gist_.places.front()->role.has(Cue::in))
      candidate.use(gist_.places.front());
  }

  void games() {
    Candidate& candidate = proposals_.add(said + 2, with_works | Cue::games | Cue::vague);
    counted_at_sites(candidate, traits_.games, "Hold games in <territory>",
                     [](PlaceId site) { return Games{site}; });
  }

  void strongholds() {
    Candidate& candidate = proposals_.add(said + 2, with_works | Cue::stronghold | Cue::fortify | Cue::vague);
    const Item* troops = gist_.amount({Measure::cu});
    const bool with_troops = troops == nullptr ? !gist_.own.empty() && gist_.own.front()->role.has(Cue::with)
                                               : troops->count == 1 && !troops->role.has(cues::buying) &&
                                                     (gist_.has(Cue::with | Cue::play) ||
                                                      gist_.beside(*troops, -1).has(Cue::open));
    std::optional<ForceRef> force;
    if (with_troops) candidate.use(troops);
    if (with_troops && gist_.names_one_force() && !gist_.own.front()->means_all)
      force = candidate.use(gist_.own.front())->forces.front();
    if (const Item* level = gist_.amount({Measure::level}); level != nullptr && level->count == 1)
      candidate.use(level);
    counted_at_sites(candidate, with_troops ? traits_.stronghold_with_troops : traits_.stronghold,
                     "Build a stronghold in <territory>",
                     [&](PlaceId site) { return Stronghold{site, with_troops, force}; });
  }

  void army() {
    Candidate& candidate = proposals_.add(said + 2, with_works | Cue::new_army | Cue::absorb | Cue::merge);
    const bool with_garrison = gist_.own.size() == 1 && !gist_.own.front()->forces.empty() &&
                               gist_.own.front()->forces.front().kind == ForceKind::garrison;
    std::vector<PlaceId> sites = take_sites(candidate);
    if (with_garrison) candidate.use(gist_.own.front());
    std::optional<int> cu = take_cu(candidate, proposals_);
    // "with the garrison and 3 CU"
    const Item* amount = gist_.amount({Measure::cu, Measure::bare});
    const Force* garrison = sites.size() == 1
                                ? find_force(scene_.state, garrison_ref(proposals_.writer(), sites.front()))
                                : nullptr;
    if (with_garrison && cu && garrison != nullptr && amount != nullptr &&
        (gist_.beside(*amount, -1).has(Cue::joint) || amount->has(Cue::more)))
      *cu += garrison->cu;
    const std::vector<Pick> units = take_units(candidate, proposals_);
    at_sites(candidate, std::move(sites), "Raise an army of 5 CU in <territory>",
             [&](PlaceId site) { return Raise{site, cu, with_garrison, units}; });
  }

  /// A garrison in a territory, or a fleet in a sea.
  void troops() {
    const Item* amount = gist_.amount({Measure::cu, Measure::ships, Measure::bare});
    const bool is_said = gist_.has(cues::buying | Cue::new_fleet);
    if (gist_.has(Cue::disband | Cue::shed) || (gist_.places.empty() && !gist_.has(Cue::new_fleet)) ||
        (amount == nullptr ? gist_.units.empty() && !gist_.has(Cue::new_fleet)
                           : !is_said && (gist_.unknown > 1 || amount->measure == Measure::bare)))
      return;
    Candidate& candidate = proposals_.add(is_said ? said : implied, with_works | Cue::new_fleet);
    const std::optional<int> cu = take_cu(candidate, proposals_);
    const std::vector<Pick> units = take_units(candidate, proposals_);
    const std::vector<PlaceId> sites = take_sites(candidate);
    const bool is_afloat = gist_.has(Cue::new_fleet) || gist_.amount({Measure::ships}) != nullptr;
    constexpr std::string_view example = "Build a fleet of 2 CU in <sea>";
    if (sites.empty() || (is_afloat && !scene_.pack[sites.front()].is_sea))
      candidate.lacks("in which sea", example);
    if (!cu && units.empty()) candidate.lacks("how many CU", example);
    if (sites.size() > 1 && !gist_.has(Cue::each))
      candidate.lacks("how many go where", "Build 2 CU in <territory>");
    for (const PlaceId site : sites) candidate.give(Build{std::nullopt, site, cu, units});
  }

  void pirates() {
    if (!is_wanted(gist_.places.empty() ? 0 : 2)) return;
    Candidate& candidate =
        proposals_.add(said + 2, with_works | Cue::pirates | (gist_.has(Cue::we) ? Cue::attack : Cues{}));
    const std::optional<int> cu = take_cu(candidate, proposals_);
    constexpr std::string_view example = "Hire 2 pirates in <sea>";
    std::vector<PlaceId> seas = take_sites(candidate);
    if (!cu) candidate.lacks("how many", example);
    if (seas.size() != 1) candidate.lacks("in which sea", example);
    for (const Force* fleet : scene_.own_forces()) {
      if (fleet->kind == ForceKind::fleet && gist_.places.empty() && gist_.own.empty())
        seas.push_back(fleet->at);
    }
    take_price(candidate, traits_.pirate * cu.value_or(1));
    for (const PlaceId sea : seas) candidate.give(Hire{sea, cu.value_or(1)});
  }

  Proposals& proposals_;
  const Gist& gist_;
  const Scene& scene_;
  const Traits& traits_;
};

}  // namespace

void propose_works(Proposals& proposals) { Works(proposals).propose(); }

}  // namespace cursus::map_campaign::reader
