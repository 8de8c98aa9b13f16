;; The totals of many rolls: the fast twin of rollOnce in rules.ts. totals.ts lays out the memory and the terms.
(module
  (memory (export "memory") 5 5)

  ;; Rolls until $count totals, at least one, are written or the keystream runs out, and returns how many were.
  ;; $generator is 0 for aes, whose position is a byte address, 1 for java and 2 for java-double. Address 0 gets the
  ;; position that follows the last whole roll.
  (func (export "roll")
    (param $generator i32) (param $position f64) (param $streamEnd i32) (param $constant i32) (param $count i32)
    (result i32)
    (local $state i64) (local $settled i64) (local $high i64) (local $scaled i64) (local $rolls i32) (local $total i32) (local $term i32)
    (local $sides i32) (local $left i32) (local $extra i32) (local $sum i32) (local $kept i32)
    (local $bits i32) (local $draw i32) (local $entry i32) (local $again i32) (local $isWhole i32) (local $slot i32)
    (local $table i32) (local $mostExtra i32) (local $staysForAgain i32)
    (local $rank v128) (local $above v128) (local $held v128)
    ;; Java's 48-bit state is kept in the top of an i64, where overflow does the masking.
    (local.set $state (i64.shl (i64.trunc_f64_u (local.get $position)) (i64.const 16)))
    (local.set $settled (local.get $state))
    (local.set $total (local.get $constant))
    (local.set $term (i32.const 256))

    (block $stop
      (loop $terms
        (local.set $sides (i32.load offset=0 (local.get $term)))
        (local.set $left (i32.load offset=4 (local.get $term)))
        (local.set $kept (i32.load offset=8 (local.get $term)))
        (local.set $table (i32.load offset=24 (local.get $term)))
        (local.set $mostExtra (i32.load offset=28 (local.get $term)))
        (local.set $staysForAgain (i32.load offset=36 (local.get $term)))
        (local.set $sum (i32.const 0))
        (loop $die
          ;; draw(sides), as docs/randomness.md defines it. A value that must be skipped goes round again.
          (if (i32.eqz (local.get $generator))
            (then
              (local.set $slot (i32.wrap_i64 (i64.shr_u (local.get $state) (i64.const 16))))
              (br_if $stop (i32.ge_u (local.get $slot) (local.get $streamEnd)))
              (local.set $state (i64.add (local.get $state) (i64.const 0x20000)))
              (local.set $draw (i32.wrap_i64 (i64.shr_u
                (i64.mul (i64.load16_u (local.get $slot)) (i64.load32_u offset=12 (local.get $term)))
                (i64.const 32))))
              (br_if $die (i32.ge_u (local.get $draw) (local.get $sides))))
            (else
              (local.set $high (i64.add (i64.mul (local.get $state) (i64.const 0x5DEECE66D)) (i64.const 0xB0000)))
              (if (i32.eq (local.get $generator) (i32.const 2))
                (then
                  ;; Two steps at once. The first gives the top 26 bits, which decide the draw unless it may carry.
                  (local.set $state (i64.add (i64.mul (local.get $state) (i64.const 0xBB20B4600A69)) (i64.const 0x40942DE6BA0000)))
                  (local.set $scaled (i64.mul (i64.shr_u (local.get $high) (i64.const 38)) (i64.extend_i32_u (local.get $sides))))
                  (local.set $draw (i32.wrap_i64 (i64.shr_u (local.get $scaled) (i64.const 26))))
                  (if (i32.ge_u (i32.and (i32.wrap_i64 (local.get $scaled)) (i32.const 0x3FFFFFF)) (i32.const 0x3FFFC00))
                    (then (local.set $draw (i32.trunc_f64_s (f64.mul
                      (f64.convert_i64_s (i64.add
                        (i64.shl (i64.shr_u (local.get $high) (i64.const 38)) (i64.const 27))
                        (i64.shr_u (local.get $state) (i64.const 37))))
                      (f64.mul (f64.convert_i32_u (local.get $sides)) (f64.const 0x1p-53))))))))
                (else
                  (local.set $state (local.get $high))
                  (local.set $bits (i32.wrap_i64 (i64.shr_u (local.get $state) (i64.const 33))))
                  (br_if $die (i32.ge_u (local.get $bits) (i32.load offset=48 (local.get $term))))
                  ;; The multiplier makes a fraction of 42 bits, which the sides scale up to the draw.
                  (local.set $draw (i32.wrap_i64 (i64.shr_u
                    (i64.mul
                      (i64.and
                        (i64.mul (i64.extend_i32_u (local.get $bits)) (i64.load offset=56 (local.get $term)))
                        (i64.const 0x3FFFFFFFFFF))
                      (i64.extend_i32_u (local.get $sides)))
                    (i64.const 42))))))))

          (if (local.get $kept)
            (then
              ;; The best ranks so far stand in falling order from address 16, and each becomes the middle one
              ;; of itself, the one above it and the new rank. To keep the lowest, the ranks are turned round.
              (local.set $rank (i16x8.splat (i32.and (i32.xor (local.get $draw) (i32.load offset=16 (local.get $term))) (i32.const 1023))))
              (local.set $above (local.get $rank))
              (local.set $slot (i32.const 0))
              (loop $insert
                (local.set $held (v128.load offset=16 (local.get $slot)))
                (v128.store offset=16 (local.get $slot) (i16x8.max_u (local.get $held) (i16x8.min_u (local.get $rank)
                  (i8x16.shuffle 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 (local.get $above) (local.get $held)))))
                (local.set $above (local.get $held))
                (br_if $insert (i32.lt_u (local.tee $slot (i32.add (local.get $slot) (i32.const 16))) (local.get $kept))))
              (br_if $die (local.tee $left (i32.sub (local.get $left) (i32.const 1))))
              (local.set $slot (i32.const 0))
              (loop $add
                (local.set $sum (i32.add (local.get $sum) (i32.add
                  (i32.and (i32.xor (i32.load16_u offset=16 (local.get $slot)) (i32.load offset=16 (local.get $term))) (i32.const 1023))
                  (i32.load offset=20 (local.get $term)))))
                (br_if $add (i32.lt_u (local.tee $slot (i32.add (local.get $slot) (i32.const 2))) (local.get $kept))))
              (local.set $slot (i32.const 0))
              (loop $clear
                (v128.store offset=16 (local.get $slot) (v128.const i64x2 0 0))
                (br_if $clear (i32.lt_u (local.tee $slot (i32.add (local.get $slot) (i32.const 16))) (local.get $kept)))))
            (else
              ;; The table says what a draw adds and whether it is thrown again, with no branch to mispredict.
              (local.set $entry (i32.load16_s (i32.add (local.get $table) (i32.shl (local.get $draw) (i32.const 1)))))
              (local.set $again (i32.and (local.get $entry) (i32.lt_u (local.get $extra) (local.get $mostExtra))))
              (local.set $sum (i32.add (local.get $sum) (i32.and
                (i32.shr_s (local.get $entry) (i32.const 1))
                (i32.or (i32.load offset=32 (local.get $term)) (i32.sub (local.get $again) (i32.const 1))))))
              (local.set $extra (i32.mul (i32.add (local.get $extra) (i32.const 1)) (local.get $again)))
              (br_if $die (local.tee $left (i32.add
                (i32.sub (local.get $left) (i32.const 1))
                (i32.and (local.get $again) (local.get $staysForAgain))))))))

        ;; A die that is still to be thrown again repeats its term. A roll is whole on coming round to the first.
        (local.set $total (i32.add (local.get $total) (i32.mul (local.get $sum) (i32.load offset=40 (local.get $term)))))
        (local.set $term (select (local.get $term) (i32.load offset=44 (local.get $term)) (local.get $again)))
        (local.set $isWhole (i32.eq (i32.or (local.get $term) (local.get $again)) (i32.const 256)))
        (i32.store offset=21504 (i32.shl (local.get $rolls) (i32.const 2)) (local.get $total))
        (local.set $total (select (local.get $constant) (local.get $total) (local.get $isWhole)))
        (local.set $settled (select (local.get $state) (local.get $settled) (local.get $isWhole)))
        (br_if $terms (i32.lt_u (local.tee $rolls (i32.add (local.get $rolls) (local.get $isWhole))) (local.get $count)))))
    (f64.store (i32.const 0) (f64.convert_i64_u (i64.shr_u (local.get $settled) (i64.const 16))))
    (local.get $rolls)))
