#pragma once

#include <string>
#include <string_view>

#include "cursus/core/digest.hpp"
#include "cursus/core/files.hpp"
#include "cursus/core/json.hpp"
#include "cursus/host/export_file.hpp"

// What the writers and the readers of the two formats share.
namespace cursus::host::proof {

inline constexpr std::string_view export_format = "cursus-campaign";
inline constexpr std::string_view record_format = "cursus-record";
inline constexpr int format_version = 1;
/// With a one-off secret's name, the fact in which a rewind commits to it afresh.
inline constexpr std::string_view renewed_commitment = "commitment/";

/// Whether it is a whole export, and not a player's record. Throws a Refusal if it is neither, or is newer.
bool is_whole(const Input& file);

/// Of one of its own lists. Throws a Refusal if it has no such list.
std::size_t length_of(const ExportFile& file, const std::string& list);

/// Adds "checksums": one for each part of the file, so that damage outside the chain shows too.
void seal(ExportFile& file);
void check_seal(const ExportFile& file);

std::string hash_of_pack(const Files& pack);
Json pack_json(const Files& pack);
Files pack_in(const Input& input);

/// An exported entry without what the export added: what its hash is of.
Json body_of(Json entry);
/// Applies a JSON Patch that only adds, removes and replaces. Throws a Refusal if it does not fit.
void apply_patch(Json& snapshot, const Input& patch);

Secret secret_in(const Input& input);

}  // namespace cursus::host::proof
