#include "cursus/core/corrections.hpp"

#include <random>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "games/map_campaign/properties/games.hpp"

namespace cursus::map_campaign {
namespace {

/// Any form of the desk, filled in at random. Null if its entries do not fit together.
Json random_amendment(const Game& game, std::mt19937& random) {
  const auto corrections = game.as_known_to(spectator_seat)->pages().corrections();
  const std::vector<Corrections::Form> forms = corrections->forms();
  const Corrections::Form& form = forms[random() % forms.size()];
  Entries entries;
  for (const Field& field : form.fields) {
    std::string& entry = entries[field.key];
    if (field.kind == Field::Kind::choice) {
      entry =
          field
              .choices[field.choices[0].value.empty() && random() % 2 == 0 ? 0
                                                                           : random() % field.choices.size()]
              .value;
    } else if (random() % 2 == 0) {
      entry = (field.kind == Field::Kind::text ? "u" : "") + std::to_string(random() % 9);
    }
  }
  try {
    return {{"position", corrections->position(form.id, entries)}};
  } catch (const Refusal&) {
    return nullptr;
  }
}

/// Takes a piece out of an open battle, or changes whose field it is. Chance alone would seldom do so.
Json meddling_in_a_battle(const Game& game, std::mt19937& random) {
  const Json view = game.view(spectator_seat);
  for (const Json& army : view.at("armies")) {
    if (!army.contains("engaged") || random() % 2 == 0) continue;
    Json position;
    if (random() % 3 == 0) {
      position["territories"][army.at("at").get<std::string>()]["owner"] = army.at("faction");
    } else {
      position["armies"].push_back(
          {{"faction", army.at("faction")}, {"name", army.at("name")}, {"cu", random() % 3}});
    }
    return {{"position", position}};
  }
  return nullptr;
}

/// All that the public learns from an amendment.
std::string amended_in_public(Game& game, const Json& correction, const Occasion& occasion) {
  try {
    const std::string told = events_for(game.amend(Input(correction, "It"), occasion), spectator_seat);
    return told + game.view(spectator_seat).dump();
  } catch (const Refusal& refusal) {
    return std::string("Refused: ") + refusal.what();
  }
}

/// The same game with other secrets. It keeps the counters that new forces are numbered by.
std::unique_ptr<Game> with_secrets_changed(const Game& game) {
  State state = dynamic_cast<const MapCampaign&>(game).state();
  for (Court& court : state.courts) {
    court.rp = court.rp == 0 ? 7 : 0;
    court.hand.clear();
  }
  state.discards.clear();
  for (Force& force : state.forces) {
    force.siege_train = false;
    if (force.units.size() > 1 && !force.engaged) force.units.erase(force.units.begin());
  }
  return std::make_unique<MapCampaign>(RandomGame::pack(), std::move(state));
}

TEST(Corrections, TellNoSecretAndLeaveAGameThatPlaysOn) {
  int made = 0;
  for (unsigned seed = 0; seed < seeds(5); ++seed) {
    RandomGame played(seed, setup_for(seed));
    std::mt19937 random(seed);
    for (int turn = 0; turn < 9 && !played.campaign().over(); ++turn) {
      SCOPED_TRACE(fmt::format("seed {}, turn {}", seed, turn));
      const Sheets sheets = played.write_sheets();
      KeyedDice dice = played.dice();
      const Occasion occasion{.sheets = sheets, .dice = dice, .now = played.now()};
      const std::unique_ptr<Game> game = played.campaign().clone();
      for (int each = 0; each < 6; ++each) {
        const Json correction = (each == 0 ? meddling_in_a_battle : random_amendment)(*game, random);
        if (correction.is_null()) continue;
        const std::string elsewhere = amended_in_public(*with_secrets_changed(*game), correction, occasion);
        const std::string here = amended_in_public(*game, correction, occasion);
        ASSERT_EQ(here, elsewhere) << correction;
        made += here.starts_with("Refused") ? 0 : 1;
      }
      const std::unique_ptr<Game> loaded = MapCampaign::load(RandomGame::pack(), game->save());
      ASSERT_EQ(loaded->save(), game->save());
      EXPECT_FALSE(loaded->ledger().forces.empty());
      // The sheets were written before the amendments, as real ones may be.
      ASSERT_EQ(events_for(loaded->resolve(occasion)), events_for(game->resolve(occasion)));
      played.meet_at_the_club(sheets);
      played.resolve(sheets);
    }
  }
  EXPECT_GT(made, 60);
}

TEST(Corrections, AGameAsKnownToASeatLooksTheSameToItHoldsNoMoreAndPlaysOn) {
  for (unsigned seed = 0; seed < seeds(4); ++seed) {
    RandomGame played(seed, setup_for(seed));
    for (int turn = 0; turn < 9 && !played.campaign().over(); ++turn) {
      SCOPED_TRACE(fmt::format("seed {}, turn {}", seed, turn));
      const Sheets sheets = played.write_sheets();
      played.meet_at_the_club(sheets);
      const MapCampaign& real = played.campaign();
      EXPECT_EQ(real.as_known_to(spectator_seat)->save(),
                with_secrets_changed(real)->as_known_to(spectator_seat)->save());
      const Seat seat = real.seats().at(static_cast<std::size_t>(turn) % real.seats().size());
      const std::unique_ptr<Game> known = real.as_known_to(seat);
      for (const char* key : {"factions", "territories", "armies", "garrisons", "fleets"})
        EXPECT_EQ(known->view(seat).at(key), real.view(seat).at(key)) << key;
      KeyedDice dice = played.dice();
      EXPECT_FALSE(known->resolve({.sheets = sheets, .dice = dice, .now = played.now()}).empty());
      played.resolve(sheets);
    }
  }
}

}  // namespace
}  // namespace cursus::map_campaign
