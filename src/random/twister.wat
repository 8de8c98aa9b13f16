;; Python's Mersenne Twister, four words at a time: the fast twin of PythonRandom in python.ts.
;;
;; Memory:  0  i32  the constants of the twist and the tempering. Written in the code, they would be rebuilt at each use
;;         16  i32  how many of the block's words have been used
;;         64  u8   for each set of 8 lanes, the 8-byte shuffle that moves them to the front
;;       2112  i32  the 624 words before the block
;;       4608  i32  the block: the next 2,048 words, not yet tempered
;;      12800  u16  the top half of each, tempered, and then zeros
;;      17408  u8   draws, up to 112 KB
(module
  (memory (export "memory") 2 2)
  (data (i32.const 0) "\00\00\00\80" "\df\b0\08\99" "\80\56\2c\9d" "\00\00\c6\ef")

  (start $listShuffles)
  (func $listShuffles (local $lanes i32) (local $left i32) (local $to i32)
    (loop $nextSet
      (local.set $left (local.tee $lanes (i32.add (local.get $lanes) (i32.const 1))))
      (local.set $to (i32.shl (local.get $lanes) (i32.const 3)))
      (loop $nextLane
        (i32.store8 offset=64 (local.get $to) (i32.ctz (local.get $left)))
        (local.set $to (i32.add (local.get $to) (i32.const 1)))
        (br_if $nextLane (local.tee $left (i32.and (local.get $left) (i32.sub (local.get $left) (i32.const 1))))))
      (br_if $nextSet (i32.lt_u (local.get $lanes) (i32.const 255)))))

  ;; Makes the next block from the 624 words that were used last.
  (func $twist (export "twist") (local $at i32) (local $later i32) (local $word v128) (local $second v128) (local $first v128)
    (local $topBit v128) (local $lowBit v128) (local $matrix v128) (local $maskB v128) (local $maskC v128)
    (memory.copy (i32.const 2112) (i32.add (i32.const 2112) (i32.shl (i32.load (i32.const 16)) (i32.const 2))) (i32.const 2496))
    (i32.store (i32.const 16) (i32.const 0))
    (local.set $topBit (v128.load32_splat (i32.const 0)))
    (local.set $lowBit (i32x4.shr_u (local.get $topBit) (i32.const 31)))
    (local.set $matrix (v128.load32_splat (i32.const 4)))
    (local.set $maskB (v128.load32_splat (i32.const 8)))
    (local.set $maskC (v128.load32_splat (i32.const 12)))
    (loop $eightWords
      (local.set $second (v128.load offset=2116 (local.get $at)))
      (v128.store offset=4608 (local.get $at) (local.tee $word (v128.xor
        (v128.xor (v128.load offset=3700 (local.get $at))
          (i32x4.shr_u (v128.bitselect (v128.load offset=2112 (local.get $at)) (local.get $second) (local.get $topBit)) (i32.const 1)))
        (i32x4.mul (local.get $matrix) (v128.and (local.get $second) (local.get $lowBit))))))
      (local.set $word (v128.xor (local.get $word) (i32x4.shr_u (local.get $word) (i32.const 11))))
      (local.set $word (v128.xor (local.get $word) (v128.and (i32x4.shl (local.get $word) (i32.const 7)) (local.get $maskB))))
      (local.set $first (v128.xor (local.get $word) (v128.and (i32x4.shl (local.get $word) (i32.const 15)) (local.get $maskC))))

      ;; With the offsets as above, the checks of the bounds share their limits.
      (local.set $second (v128.load offset=2116 (local.tee $later (i32.add (local.get $at) (i32.const 16)))))
      (v128.store offset=4608 (local.get $later) (local.tee $word (v128.xor
        (v128.xor (v128.load offset=3700 (local.get $later))
          (i32x4.shr_u (v128.bitselect (v128.load offset=2112 (local.get $later)) (local.get $second) (local.get $topBit)) (i32.const 1)))
        (i32x4.mul (local.get $matrix) (v128.and (local.get $second) (local.get $lowBit))))))
      (local.set $word (v128.xor (local.get $word) (i32x4.shr_u (local.get $word) (i32.const 11))))
      (local.set $word (v128.xor (local.get $word) (v128.and (i32x4.shl (local.get $word) (i32.const 7)) (local.get $maskB))))
      (local.set $word (v128.xor (local.get $word) (v128.and (i32x4.shl (local.get $word) (i32.const 15)) (local.get $maskC))))

      ;; The last step of tempering leaves the top half as it is.
      (v128.store offset=12800 (i32.shr_u (local.get $at) (i32.const 1)) (i16x8.narrow_i32x4_u
        (i32x4.shr_u (local.get $first) (i32.const 16)) (i32x4.shr_u (local.get $word) (i32.const 16))))
      (br_if $eightWords (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (i32.const 8192)))))

  ;; One draw of $n, which is below 65,536, from the top $bits of a word. It looks at eight words at once, since a branch
  ;; for each would be mispredicted. The zeros after the block stop it there.
  (func (export "draw") (param $n i32) (param $bits i32) (result i32) (local $used i32) (local $dropped i32) (local $skipped i32)
    (local.set $dropped (i32.sub (i32.const 16) (local.get $bits)))
    (loop $eightWords
      (local.set $used (i32.load (i32.const 16)))
      (local.set $skipped (i32.ctz (i32.or (i32.const 0x100) (i16x8.bitmask (i16x8.lt_u
        (v128.load offset=12800 (i32.shl (local.get $used) (i32.const 1)))
        (i16x8.splat (i32.shl (local.get $n) (local.get $dropped))))))))
      (i32.store (i32.const 16) (local.tee $used (i32.add (local.get $used) (local.get $skipped))))
      (if (i32.eq (local.get $used) (i32.const 2048)) (then (call $twist) (br $eightWords)))
      (br_if $eightWords (i32.eq (local.get $skipped) (i32.const 8))))
    (i32.store (i32.const 16) (i32.add (local.get $used) (i32.const 1)))
    (i32.shr_u (i32.load16_u offset=12800 (i32.shl (local.get $used) (i32.const 1))) (local.get $dropped)))

  ;; Makes $count draws of $n, which is below 128, from the top $bits of each word.
  (func (export "drawMany") (param $n i32) (param $bits i32) (param $count i32)
    (local $made i32) (local $at i32) (local $end i32) (local $dropped i32) (local $value i32) (local $kept i32) (local $lanes i32)
    (local $values v128) (local $limits v128)
    (local.set $dropped (i32.sub (i32.const 16) (local.get $bits)))
    (local.set $limits (i8x16.splat (local.get $n)))
    (loop $stretch
      (if (i32.eq (i32.load (i32.const 16)) (i32.const 2048)) (then (call $twist)))
      (local.set $at (i32.shl (i32.load (i32.const 16)) (i32.const 1)))
      ;; A word is at most one draw, so taking no more words than there are draws left never goes too far.
      (local.set $end (i32.add (local.get $at) (i32.shl (i32.sub (local.get $count) (local.get $made)) (i32.const 1))))
      (local.set $end (i32.sub (select (local.get $end) (i32.const 4096) (i32.lt_u (local.get $end) (i32.const 4096))) (i32.const 32)))
      (if (i32.le_s (local.get $at) (local.get $end))
        (then (loop $sixteenWords
          (local.set $values (i8x16.narrow_i16x8_u
            (i16x8.shr_u (v128.load offset=12800 (local.get $at)) (local.get $dropped))
            (i16x8.shr_u (v128.load offset=12816 (local.get $at)) (local.get $dropped))))
          (local.set $kept (i8x16.bitmask (i8x16.lt_s (local.get $values) (local.get $limits))))
          (local.set $lanes (i32.and (local.get $kept) (i32.const 255)))
          (v128.store offset=17408 (local.get $made)
            (i8x16.swizzle (local.get $values) (v128.load offset=64 (i32.shl (local.get $lanes) (i32.const 3)))))
          (v128.store offset=17408 (i32.add (local.get $made) (i32.popcnt (local.get $lanes)))
            (i8x16.swizzle
              (i8x16.shuffle 8 9 10 11 12 13 14 15 8 9 10 11 12 13 14 15 (local.get $values) (local.get $values))
              (v128.load offset=64 (i32.shl (i32.shr_u (local.get $kept) (i32.const 8)) (i32.const 3)))))
          (local.set $made (i32.add (local.get $made) (i32.popcnt (local.get $kept))))
          (br_if $sixteenWords (i32.le_s (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $end)))))
        (else
          (local.set $value (i32.shr_u (i32.load16_u offset=12800 (local.get $at)) (local.get $dropped)))
          (i32.store8 offset=17408 (local.get $made) (local.get $value))
          (local.set $made (i32.add (local.get $made) (i32.lt_u (local.get $value) (local.get $n))))
          (local.set $at (i32.add (local.get $at) (i32.const 2)))))
      (i32.store (i32.const 16) (i32.shr_u (local.get $at) (i32.const 1)))
      (br_if $stretch (i32.lt_u (local.get $made) (local.get $count))))))
