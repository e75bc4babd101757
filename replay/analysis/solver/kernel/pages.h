// A hash table of pages, each a list of notes that grows. When it is full it starts afresh, so that a larger budget
// costs time and not memory.
#pragma once

#include <stdint.h>

// Two keys of 64 bits that are equal are taken to stand for the same thing.
typedef struct Page {
    uint64_t key;
    struct Page *next;
    void *notes;
    int size, room;
} Page;

enum { FEWEST_SHELVES = 1 << 12, MOST_SHELVES = 1 << 21, MOST_BYTES = 160 << 20, WASM_PAGE = 1 << 16 };

// Pages and notes are laid end to end from `first`, in memory that is asked for as it is needed.
static struct {
    char *first, *free, *end;
    unsigned page_count, shelf_count;
    Page *shelves[MOST_SHELVES];
} book;

static void forget(void) {
    if (!book.first) book.first = book.end = (char *)(__builtin_wasm_memory_size(0) * WASM_PAGE);
    book.free = book.first;
    book.page_count = 0;
    book.shelf_count = FEWEST_SHELVES;
    __builtin_memset(book.shelves, 0, FEWEST_SHELVES * sizeof(Page *));
}

static void *allot(unsigned bytes) {
    for (book.free += bytes; book.free > book.end; book.end += 16 * WASM_PAGE)
        if (__builtin_wasm_memory_grow(0, 16) == (uintptr_t)-1) __builtin_trap();
    return book.free - bytes;
}

static inline Page **shelf_for(uint64_t key) { return &book.shelves[key & (book.shelf_count - 1)]; }

static inline void shelve(Page *page) {
    page->next = *shelf_for(page->key);
    *shelf_for(page->key) = page;
}

static void double_shelves(void) {
    unsigned old_count = book.shelf_count;
    book.shelf_count *= 2;
    for (unsigned shelf = 0; shelf < old_count; shelf++) {
        Page *page = book.shelves[shelf];
        book.shelves[shelf] = book.shelves[shelf + old_count] = 0;
        for (Page *next; page; page = next) {
            next = page->next;
            shelve(page);
        }
    }
}

static inline Page *find_page(uint64_t key) {
    Page *page = *shelf_for(key);
    while (page && page->key != key) page = page->next;
    return page;
}

// The page for a key, with room for one more note.
static inline Page *page_to_write(uint64_t key, unsigned note_bytes) {
    if (book.free - book.first > MOST_BYTES) forget();
    Page *page = find_page(key);
    if (!page) {
        if (++book.page_count > book.shelf_count / 2 && book.shelf_count < MOST_SHELVES) double_shelves();
        page = allot(sizeof(Page));
        *page = (Page){.key = key, .notes = allot(2 * note_bytes), .room = 2};
        shelve(page);
    } else if (page->size == page->room) {
        page->room *= 2;
        page->notes = __builtin_memcpy(allot(page->room * note_bytes), page->notes, page->size * note_bytes);
    }
    return page;
}
