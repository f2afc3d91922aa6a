#include "cursus/host/pack_drafts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/host/host.hpp"
#include "host/campaigns/secrets.hpp"

namespace cursus::host {
namespace {

constexpr int pictures_kept = 5;

PackDraft draft_with_id(const store::Reader& reader, std::string_view id) {
  for (const PackDraft& draft : store::pack_drafts(reader)) {
    if (draft.id == id) return draft;
  }
  throw Refusal(Cause::not_found, "There is no such draft. It may have been thrown away.");
}

void make_room_for_draft(store::Writer& writer) {
  const std::vector<PackDraft> drafts = store::pack_drafts(writer);
  if (drafts.size() < most_pack_drafts) return;
  const auto oldest = std::ranges::find(drafts.rbegin(), drafts.rend(), true, &PackDraft::binned);
  if (oldest != drafts.rend()) return store::drop_pack_draft(writer, oldest->id);
  throw Refusal(Cause::too_large,
                fmt::format("There is room for {} drafts. Put one in the bin first.", most_pack_drafts));
}

void require_draft_to_fit(const store::Reader& reader, std::string_view id) {
  constexpr std::size_t most_megabytes = 48;
  constexpr int most_files = 500;
  const store::Usage size = store::size_of_draft(reader, id);
  if (size.count <= most_files && size.bytes <= most_megabytes << 20U) return;
  throw Refusal(Cause::too_large,
                fmt::format("A draft can have {} files and {} MB at most.", most_files, most_megabytes));
}

}  // namespace

bool is_picture_file(std::string_view name) {
  return name == "map.png" || name == "map.jpg" || name == "map.webp";
}

std::vector<PackDraft> PackDrafts::all() const { return host_.store().read(&store::pack_drafts); }

OpenDraft PackDrafts::open(std::string_view id) const {
  return host_.store().read([&](const store::Reader& reader) {
    return OpenDraft{.draft = draft_with_id(reader, id), .files = store::draft_files(reader, id)};
  });
}

std::string PackDrafts::create(const std::string& name, const Files& files) {
  std::string id = random_hex(16);
  host_.store().write([&](store::Writer& writer) {
    make_room_for_draft(writer);
    store::put_pack_draft(writer, {.id = id, .name = name, .revision = 1, .saved_at = host_.now()});
    for (const auto& [file, bytes] : files) {
      store::put_draft_file(writer, id, file, bytes);
      if (is_picture_file(file)) store::add_draft_picture(writer, id, hash_of(bytes), bytes, pictures_kept);
    }
    require_draft_to_fit(writer, id);
  });
  return id;
}

int PackDrafts::save(std::string_view id, const DraftSave& save) {
  PackDraft draft;
  host_.store().write([&](store::Writer& writer) {
    draft = draft_with_id(writer, id);
    if (!save.id.empty() && save.id == draft.last_save) return;
    if (save.revision != draft.revision)
      throw Refusal(Cause::conflict, "This draft has been changed in another tab or on another device.");
    for (const auto& [file, bytes] : save.files) store::put_draft_file(writer, id, file, bytes);
    require_draft_to_fit(writer, id);
    // Whoever is still at work on a draft wants it, so it comes out of the bin.
    draft = {.id = draft.id,
             .name = save.name.value_or(draft.name),
             .revision = draft.revision + 1,
             .last_save = save.id,
             .saved_at = host_.now()};
    store::put_pack_draft(writer, draft);
  });
  return draft.revision;
}

void PackDrafts::set_binned(std::string_view id, bool binned) {
  host_.store().write([&](store::Writer& writer) {
    PackDraft draft = draft_with_id(writer, id);
    draft.binned = binned;
    draft.saved_at = host_.now();
    store::put_pack_draft(writer, draft);
  });
}

std::string PackDrafts::keep_picture(std::string_view id, const std::string& bytes) {
  std::string hash = hash_of(bytes);
  host_.store().write([&](store::Writer& writer) {
    store::add_draft_picture(writer, draft_with_id(writer, id).id, hash, bytes, pictures_kept);
  });
  return hash;
}

std::string PackDrafts::picture(std::string_view id, std::string_view hash) const {
  auto bytes =
      host_.store().read([&](const store::Reader& reader) { return store::draft_picture(reader, id, hash); });
  if (!bytes) throw Refusal(Cause::not_found, "That picture is no longer kept. Upload it again.");
  return std::move(*bytes);
}

}  // namespace cursus::host
