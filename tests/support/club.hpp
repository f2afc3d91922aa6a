#pragma once

#include <SQLiteCpp/Database.h>

#include "cursus/host/host.hpp"
#include "host/campaigns/campaign.hpp"
#include "store/compression.hpp"
#include "support/scratch.hpp"

namespace cursus::testing {

/// A host on a real database, with a clock that stands still until it is moved. Each topic's fixture adds its
/// own steps to this one. It needs no GoogleTest, so the fuzzer and the benchmarks use it too.
class Club {
 public:
  /// With no `database`, it makes one that goes when the club does.
  explicit Club(std::vector<RuleSet> rule_sets, const std::string& database = "",
                const store::Store::Options& options = {.create = true})
      : file(database.empty() ? scratch.path("club.db") : database),
        store(file, options),
        host(store, std::move(rule_sets), [this] { return now; }) {}

  host::Founded found(const RuleSet& rule_set, host::NewCampaign asked) {
    if (asked.name.empty()) asked.name = "Thursday Club";
    return host.found(host::draft_campaign(rule_set, std::move(asked)));
  }

  host::Campaign open(const std::string& id) {
    host::Campaign campaign;
    store.read(
        [&](const store::Reader& reader) { campaign = host::open_campaign(reader, host.cache(), id); });
    return campaign;
  }

  host::Acknowledgement send(const host::Caller& caller, const std::string& text) {
    return host.submit(caller, {.turn = host.situation(caller).turn, .orders = text});
  }

  host::Resolution resolve(const std::string& campaign, bool force = false) {
    const host::Caller caller{campaign, Seat(coordinator_seat)};
    return host.resolve(caller, {.turn = host.situation(caller).turn, .force = force});
  }

  // These are about the campaign in `founded`.
  [[nodiscard]] host::Caller seat(const Seat& name) const { return {founded.campaign, name}; }
  [[nodiscard]] host::Caller umpire() const { return seat(Seat(coordinator_seat)); }
  std::string turn() { return host.situation(umpire()).turn; }
  host::Acknowledgement send(const Seat& name, const std::string& text) { return send(seat(name), text); }
  host::Resolution resolve() { return resolve(founded.campaign); }

  /// The first value of a query, which may call decompressed().
  [[nodiscard]] std::string sql(const std::string& query) const {
    SQLite::Database database(file);
    const store::Compression functions(database);
    return database.execAndGet(query).getString();
  }
  [[nodiscard]] int count_rows(const std::string& rows) const {
    return std::stoi(sql("SELECT count(*) FROM " + rows));
  }
  void run_sql(const std::string& statement) const {
    SQLite::Database(file, SQLite::OPEN_READWRITE).exec(statement);
  }

  Scratch scratch;
  std::string file;
  Time now{std::chrono::hours(500'000)};
  store::Store store;
  host::Host host;
  host::Founded founded;
};

}  // namespace cursus::testing
