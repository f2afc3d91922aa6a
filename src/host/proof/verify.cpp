#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "cursus/core/event_json.hpp"
#include "host/proof/checks.hpp"
#include "host/proof/differences.hpp"
#include "host/proof/format.hpp"
#include "host/proof/withholding.hpp"
#include "host/stories/petitions.hpp"

namespace cursus::host {

Verdict verify(const ExportFile& file, const std::vector<RuleSet>& rule_sets, std::string_view engine) {
  Verdict verdict;
  try {
    const Input input = file.input();
    verdict.whole = proof::is_whole(input);
    verdict.name = input.at("campaign").at("name").text();
    if (const auto seed = input.at("campaign").find("seed")) verdict.seed = seed->text();
    if (!verdict.whole) {
      proof::check_record(file, verdict);
      return verdict;
    }
    const proof::Dossier dossier(file);
    if (dossier.first_seed) verdict.seed = std::to_string(*dossier.first_seed);
    const auto rules = proof::rules_of(dossier, rule_sets);
    proof::Replay replay(dossier, *rules, engine, verdict);
    proof::check_dossier(dossier, &replay, verdict);
    verdict.head = dossier.journal.back().hash;
  } catch (const Refusal& refusal) {
    verdict.flaw = refusal.what();
  } catch (const store::Unavailable&) {
    throw;
  } catch (const std::exception& error) {
    verdict.flaw = fmt::format("The file holds something that no campaign could: {}", error.what());
  }
  return verdict;
}

std::optional<std::string> missing_from(const ExportFile& file, const ExportFile& record) {
  std::set<Json> commitments;
  std::map<Json, std::vector<std::size_t>> entries_of_turn;
  for (std::size_t index = 0; index < file.size("journal"); ++index) {
    const Json entry = file.at("journal", index);
    for (const Json& commitment : entry.at("commitments")) commitments.insert(commitment);
    entries_of_turn[entry.at("turn")].push_back(index);
  }
  for (std::size_t position = 0; position < record.size("turns"); ++position) {
    const ExportFile::Item item = record.item("turns", position);
    const Input& turn = item.input;
    const std::string title = turn.at("turn").text();
    for (const char* key : {"commitment", "hidden_commitment"}) {
      const Input commitment = turn.at("dice").at(key);
      if (!commitments.contains(commitment.json()))
        return fmt::format("{}: the record has the commitment {}, and the export does not.", title,
                           commitment.text());
    }
    std::set<Json> events;
    for (const std::size_t index : entries_of_turn[Json(title)]) {
      Json entry = file.at("journal", index);
      for (Json& event : entry.at("events")) events.insert(std::move(event));
    }
    const std::vector<Input> seen = turn.items("events");
    for (std::size_t index = 0; index < seen.size(); ++index) {
      const Json& event = seen[index].json();
      if (!events.contains(event) && !proof::quotes_sealed_order(event) &&
          std::ranges::none_of(events, [&](const Json& present) { return is_erased_from(present, event); }))
        return fmt::format("{}: the record has {}, and the export does not.", title,
                           proof::event_title(index, read_event(seen[index])));
    }
  }
  return std::nullopt;
}

}  // namespace cursus::host
