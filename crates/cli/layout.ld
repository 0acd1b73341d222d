/* Puts the code that solves an input side by side, away from the code of the tools.

   Linux maps 64 KB of a file for each page that is touched. Scattered, these few functions would
   bring in most of the executable. The patterns match mangled names, where a number gives the
   length of the next word. A function that no pattern matches only costs memory. */
SECTIONS {
    .text.solving : {
        /* Start-up and exit. */
        *crt*.o(.text)
        *(.text.main .text.*gridfall4main* .text.*___rust_* .text.*rust_begin_short* .text.*die_if_interrupted*)
        *(.text.*stack_overflow* .text.*4once*Once* .text.*3env7args_os* .text.*ARGV_INIT*)
        *(.text.*std_detect* .text.*xgetbv* .text.*detect_x86_level*)
        /* Arguments. */
        *(.text.*clap_builder* .text.*gridfall3cli* .text.*problems4find* .text.*is_called*)
        /* Small parts of the standard library that all code uses. */
        *(.text.*raw_vec* .text.*4core3fmt* .text.*5alloc3fmt* .text.*4core4bstr*)
        *(.text.*4core3str* .text.*from_utf8* .text.*3std4path* .text.*3std2io* .text.*4core2io* .text.*3std2fs*)
        *(.text.*2fs4unix* .text.*2os2fd* .text.*5alloc2io*)
        /* Reading, solving and writing. */
        *(.text.*gridfall5input* .text.*gridfall6output* .text.*commands5solve* .text.*encoding_rs_io*)
        *(.text.*gridfall_input* .text.*7Problem4read* .text.*gridfall7streams* .text.*problems6advice*)
        *(.text.*gridfall_sgu125* .text.*gridfall_mineral* .text.*gridfall_grid* .text.*gridfall_gravity*)
    }
}
INSERT BEFORE .text;
