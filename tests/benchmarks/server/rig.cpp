// What measure.py needs done from the inside. Each command prints JSON.
//
//   server_rig seed DB COUNT     adds mid-game campaigns with eight sheets each, and lists 1,000 of their
//   seats server_rig snapshots DB      loads and stores every campaign's snapshot, and resolves nothing
//   server_rig commits DB        commits single rows to bare SQLite for three seconds
//   server_rig ages DB PAIRS     resolves turn 10 and turn 200 of as many campaigns, turn about

#include <atomic>
#include <iostream>
#include <mutex>
#include <thread>

#include <SQLiteCpp/Database.h>
#include <fmt/core.h>

#include "app/rule_sets.hpp"
#include "app/system.hpp"
#include "app/ticker.hpp"
#include "cursus/core/bots.hpp"
#include "host/bots/seats.hpp"
#include "host/campaigns/campaign.hpp"

namespace cursus::rig {
namespace {

template <class Work>
double seconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct Club {
  explicit Club(const std::string& file) : store(file, {.create = true}) {}

  host::Campaign open(const std::string& id) {
    host::Campaign campaign;
    store.read(
        [&](const store::Reader& reader) { campaign = host::open_campaign(reader, host.cache(), id); });
    return campaign;
  }

  store::Store store;
  host::Host host{store, app::rule_sets(), app::system_time};
};

/// Everyone has an address, so every turn queues mail.
host::Draft draft_of(Setup setup, std::optional<std::uint64_t> seed = std::nullopt) {
  static const app::ChosenRules rules = app::choose_rules("250bc");
  static const Prospectus prospectus = rules.rule_set.read_pack(rules.pack)->prospectus();
  host::NewCampaign asked{
      .name = "Thursday Club", .pack = rules.pack, .setup = std::move(setup), .seed = seed};
  asked.setup.preset = "club";
  asked.setup.options["reminder"] = "none";
  for (const Banner& faction : prospectus.factions)
    asked.players[faction.seat] = faction.seat + "@example.org";
  return host::draft_campaign(rules.rule_set, std::move(asked));
}

struct MidGame {
  host::Draft draft;
  std::map<Seat, std::string> sheets;
};

/// The four seasons of the third year of games between bots, while all eight are in play.
std::vector<MidGame> mid_games(std::size_t count) {
  std::vector<MidGame> games;
  for (std::uint64_t seed = 1; games.size() < count; ++seed) {
    const host::Draft start = draft_of({}, seed);
    Game& game = *start.start.game;
    for (int turn = 0; turn < 15 && !game.over(); ++turn) {
      std::map<Seat, std::string> texts;
      Sheets sheets;
      for (const Seat& seat : prompted_seats(game)) {
        const host::Advice advice = host::advice_for(game, seat);
        texts[seat] = advice.sheet();
        for (const Reading& reading : advice.sealed) sheets[seat].push_back(reading.order);
      }
      if (turn > 10 && sheets.size() == 8)
        games.push_back({draft_of({.position = game.save().at("position")}), texts});
      KeyedDice dice = seeded_dice(seed, game.turn());
      game.resolve({.sheets = sheets, .dice = dice, .now = {}});
    }
  }
  return games;
}

Json seed(const std::string& file, std::size_t count) {
  // More positions than the host keeps in memory, so that taking them in turn finds none there.
  const std::vector<MidGame> games = mid_games(std::min<std::size_t>(count, 400));
  Club club(file);
  Json seats = Json::array();
  std::mutex mutex;
  std::atomic<std::size_t> next = 0;
  const auto found_some = [&] {
    for (std::size_t number = next++; number < count; number = next++) {
      const MidGame& game = games[number % games.size()];
      const host::Founded founded = club.host.found(game.draft);
      const std::string turn = game.draft.start.game->turn();
      for (const auto& [seat, text] : game.sheets) {
        club.host.submit({founded.campaign, seat}, {.turn = turn, .orders = text});
        if (number >= 125) continue;
        const std::lock_guard guard(mutex);
        seats.push_back({{"campaign", founded.campaign},
                         {"token", founded.seats.at(seat)},
                         {"turn", turn},
                         {"text", text}});
      }
    }
  };
  std::vector<std::jthread> founders(16);
  for (std::jthread& founder : founders) founder = std::jthread(found_some);
  founders.clear();
  return seats;
}

/// Through the same store, and as many to a commit as the ticker has.
Json snapshots(const std::string& file) {
  Club club(file);
  const std::vector<std::string> due = club.host.campaigns_due();
  const auto copy = [&](store::Writer& writer, const std::string& id) {
    const host::Campaign campaign = host::open_campaign(writer, club.host.cache(), id);
    writer.append(campaign.head, {.turn = campaign.head.turn.id, .state = campaign.game->save().dump()},
                  std::nullopt);
  };
  const double seconds = seconds_for([&] {
    for (std::size_t first = 0; first < due.size(); first += app::campaigns_to_a_commit) {
      club.store.write([&](store::Writer& writer) {
        for (std::size_t i = first; i < std::min(first + app::campaigns_to_a_commit, due.size()); ++i)
          copy(writer, due[i]);
      });
    }
  });
  return {{"seconds", seconds}, {"campaigns", due.size()}};
}

Json commits(const std::string& file) {
  SQLite::Database database(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (text TEXT)");
  SQLite::Statement insert(database, "INSERT INTO rows VALUES ('Army-1 attacks Bruttium with 7 CU.')");
  int count = 0;
  double seconds = 0;
  for (; seconds < 3; ++count) {
    seconds += seconds_for([&] { insert.exec(); });
    insert.reset();
  }
  return {{"rate", count / seconds}};
}

void write_sheets(Club& club, const std::string& id) {
  const auto game = club.open(id).game;
  for (const Seat& seat : prompted_seats(*game))
    club.host.submit({id, seat}, {.turn = game->turn(), .orders = host::advice_for(*game, seat).sheet()});
}

void resolve(Club& club, const std::string& id) {
  club.host.resolve({id, Seat(coordinator_seat)}, {.turn = club.open(id).game->turn(), .force = true});
}

/// With its sheets for that turn written. Nothing if it was won sooner.
std::optional<std::string> campaign_at(Club& club, int turn, std::uint64_t seed) {
  std::string id =
      club.host.found(draft_of({.options = {{"years", "none"}, {"victory", "60"}}}, seed)).campaign;
  for (int played = 1; played < turn; ++played) {
    write_sheets(club, id);
    resolve(club, id);
    if (club.open(id).game->over()) return std::nullopt;
  }
  write_sheets(club, id);
  return id;
}

Json ages(const std::string& file, std::size_t count) {
  Club club(file);
  std::vector<std::pair<std::string, std::string>> pairs;
  for (std::uint64_t seed = 1; pairs.size() < count; ++seed) {
    if (const auto old = campaign_at(club, 200, seed))
      pairs.emplace_back(campaign_at(club, 10, seed).value(), *old);
  }
  Json runs = Json::array();
  const auto timed = [&](const std::string& id) {
    const std::size_t bytes = club.open(id).game->save().dump().size();
    return Json{{"seconds", seconds_for([&] { resolve(club, id); })}, {"bytes", bytes}};
  };
  for (const auto& [young, old] : pairs) runs.push_back({{"young", timed(young)}, {"old", timed(old)}});
  return runs;
}

Json run(const std::vector<std::string>& words) {
  const std::string& command = words.at(1);
  if (command == "seed") return seed(words.at(2), std::stoul(words.at(3)));
  if (command == "snapshots") return snapshots(words.at(2));
  if (command == "commits") return commits(words.at(2));
  if (command == "ages") return ages(words.at(2), std::stoul(words.at(3)));
  throw std::runtime_error("The commands are seed, snapshots, commits and ages.");
}

}  // namespace
}  // namespace cursus::rig

int main(int count, char** arguments) {
  try {
    std::cout << cursus::rig::run({arguments, arguments + count}) << '\n';
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
