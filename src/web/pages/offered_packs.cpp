#include "web/pages/offered_packs.hpp"

#include "cursus/host/pack_drafts.hpp"
#include "cursus/packs/built_in.hpp"
#include "cursus/packs/check.hpp"

namespace cursus::web {
namespace {

constexpr std::string_view draft_prefix = "draft-";

OfferedPack offered_draft(const Visit& visit, std::string_view id) {
  const std::vector<RuleSet>& known = visit.host.rule_sets();
  host::OpenDraft open = host::PackDrafts(visit.host).open(id.substr(draft_prefix.size()));
  packs::Opened pack{.files = std::move(open.files)};
  std::shared_ptr<const Rules> rules = packs::read_and_check(pack, known).rules;
  return {.id = std::string(id),
          .engine = rules ? &packs::engine_of(pack.files, known) : nullptr,
          .files = std::move(pack.files),
          .rules = std::move(rules),
          .revision = std::to_string(open.draft.revision)};
}

}  // namespace

OfferedPack offered_pack(const Visit& visit, std::string_view id) {
  if (id.starts_with(draft_prefix)) return offered_draft(visit, id);
  const std::vector<RuleSet>& known = visit.host.rule_sets();
  const packs::BuiltIn pack =
      packs::built_in_pack(id.empty() ? std::string_view(known.front().id) : id, known);
  return {.id = pack.id,
          .engine = pack.engine,
          .files = *pack.files,
          .rules = pack.engine->read_pack(*pack.files)};
}

Json packs_on_offer(const Visit& visit, const OfferedPack& chosen) {
  Json all = Json::array();
  const auto offer = [&](const std::string& id, const std::string& words) {
    all.push_back({{"id", id}, {"words", words}, {"chosen", id == chosen.id}});
  };
  for (const packs::BuiltIn& pack : packs::built_in_packs(visit.host.rule_sets())) offer(pack.id, pack.name);
  for (const host::PackDraft& draft : host::PackDrafts(visit.host).all()) {
    const std::string id = std::string(draft_prefix) + draft.id;
    if (!draft.binned || id == chosen.id) offer(id, draft.name + " (your own)");
  }
  return all;
}

net::Response go_to_faults(const Visit& visit, const OfferedPack& draft) {
  return redirect(visit,
                  visit.site_url(fmt::format("designer/{}#play", draft.id.substr(draft_prefix.size()))),
                  "This pack cannot be played yet. Put right what is listed below.");
}

}  // namespace cursus::web
