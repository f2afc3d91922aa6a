#include <set>

#include <fmt/core.h>

#include "cursus/core/event_json.hpp"
#include "host/proof/checks.hpp"
#include "host/proof/differences.hpp"
#include "host/proof/format.hpp"
#include "host/proof/withholding.hpp"

namespace cursus::host {

Verdict verify(const Json& file, const std::vector<RuleSet>& rule_sets, std::string_view engine) {
  Verdict verdict;
  try {
    const Input input(file, "The file");
    verdict.whole = proof::is_whole(input);
    verdict.name = input.at("campaign").at("name").text();
    if (const auto seed = input.at("campaign").find("seed")) verdict.seed = seed->text();
    if (!verdict.whole) {
      proof::check_record(input, verdict);
      return verdict;
    }
    const proof::Dossier dossier(input);
    if (dossier.first_seed) verdict.seed = std::to_string(*dossier.first_seed);
    const auto rules = proof::rules_of(dossier, rule_sets);
    proof::Replay replay(dossier, *rules, engine, verdict);
    proof::check_dossier(dossier, &replay, verdict);
    verdict.head = dossier.journal.back().hash;
  } catch (const Refusal& refusal) {
    verdict.flaw = refusal.what();
  } catch (const std::exception& error) {
    verdict.flaw = fmt::format("The file holds something that no campaign could: {}", error.what());
  }
  return verdict;
}

std::optional<std::string> missing_from(const Json& file, const Json& record) {
  std::set<Json> commitments;
  std::set<std::pair<Json, Json>> events;
  for (const Json& entry : file.at("journal")) {
    for (const Json& commitment : entry.at("commitments")) commitments.insert(commitment);
    for (const Json& event : entry.at("events")) events.emplace(entry.at("turn"), event);
  }
  for (const Input& turn : Input(record, "The record").items("turns")) {
    const std::string title = turn.at("turn").text();
    for (const char* key : {"commitment", "hidden_commitment"}) {
      const Input commitment = turn.at("dice").at(key);
      if (!commitments.contains(commitment.json()))
        return fmt::format("{}: the record has the commitment {}, and the export does not.", title,
                           commitment.text());
    }
    const std::vector<Input> seen = turn.items("events");
    for (std::size_t index = 0; index < seen.size(); ++index) {
      if (!events.contains({Json(title), seen[index].json()}) &&
          !proof::quotes_sealed_order(seen[index].json()))
        return fmt::format("{}: the record has {}, and the export does not.", title,
                           proof::event_title(index, read_event(seen[index])));
    }
  }
  return std::nullopt;
}

}  // namespace cursus::host
